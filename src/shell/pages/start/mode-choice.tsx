/** The start page's modes. The feat `mode:<id>` locks one. */
import padlock from 'game-icon:padlock';
import type { JSX } from 'preact';
import type { About, Mode } from '../../../kit/about.ts';
import { Choice } from '../../../kit/widgets/controls.tsx';
import { FeatMeter } from '../../../kit/widgets/feat.tsx';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { careerText } from '../../../locales/generated/shell/career.ts';
import { startText } from '../../../locales/generated/shell/start.ts';
import { modeUnlock } from '../../../sim/career.ts';
import type { FeatStanding } from '../../state/feat-standings.ts';
import { modesInOrder } from '../../state/choices.ts';
import { Section } from '../../ui/section.tsx';

interface Props {
  game: About;
  /** It is offered even if it is locked, since an address can lead to any mode. */
  chosen: Mode;
  feats: readonly FeatStanding[];
  /** A newcomer reads what each open mode is. One who knows the game gets short names, and the next to unlock. */
  isNewcomer: boolean;
  onChange(mode: string): void;
}

export function ModeChoice({ game, chosen, feats, isNewcomer, onChange }: Props): JSX.Element | null {
  if (game.modes.length === 1) return null;
  const modes = modesInOrder(game).map((mode) => ({
    id: mode.id,
    label: mode.name(),
    ...(isNewcomer && { blurb: mode.blurb() }),
    lock: mode !== chosen && feats.find(({ id, done }) => id === modeUnlock(mode.id) && !done),
  }));
  const next = modes.find(({ lock }) => lock);
  return (
    <Section title={startText().mode}>
      <Choice
        name={startText().mode}
        alternatives={modes.filter(({ lock }) => !lock)}
        value={chosen.id}
        onChange={onChange}
      />
      {!isNewcomer && (
        <p class="start-blurb" aria-live="polite">
          {chosen.blurb()}
        </p>
      )}
      {!isNewcomer && next?.lock && (
        <p class="start-locked">
          <Icon path={padlock} label={careerText().locked} />
          <b>{next.label}</b> <FeatMeter {...next.lock} />
        </p>
      )}
    </Section>
  );
}
