import type { JSX } from 'preact';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import type { ClassId } from '../../content/heroes.ts';
import { describeTrials } from '../../text/trials.ts';
import { useGame } from '../desk.ts';
import { Panel } from '../widgets/frames.tsx';

/** What is the same in every trial. */
export function Terms({ heroClass }: { heroClass: ClassId }): JSX.Element {
  return (
    <Panel title={trialsText().terms}>
      <small>{describeTrials(heroClass, useGame().tables)}</small>
    </Panel>
  );
}
