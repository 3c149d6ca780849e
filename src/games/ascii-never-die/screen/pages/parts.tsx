/** A page's parts, of which one shows. A part appears when its system opens. */
import type { JSX } from 'preact';
import { aboutText } from '../../../../locales/generated/ascii-never-die/about.ts';
import { idsOf } from '../../../../sim/ids.ts';
import type { SystemId } from '../../content/systems.ts';
import { describeSystem } from '../../text/descriptions.ts';
import { useDesk, useGame } from '../desk.ts';
import type { PartId, TabId } from '../places.ts';
import { Choice } from '../widgets/controls.tsx';

export type Part = readonly [name: string, Content: () => JSX.Element, system?: SystemId];

export function Parts({ tab, parts }: { tab: TabId; parts: Partial<Record<PartId, Part>> }): JSX.Element {
  const { open } = useGame().view;
  const desk = useDesk();
  const offered = idsOf(parts).filter((id) => {
    const system = parts[id]?.[2];
    return !system || open.includes(system);
  });
  const chosen = offered.find((id) => id === desk.parts.value[tab]) ?? offered[0];
  const Content = chosen && parts[chosen]?.[1];
  const nameOf = (id: PartId | undefined): string => (id && parts[id]?.[0]) ?? aboutText().tabs[tab];
  return (
    <>
      {offered.length > 1 && (
        <Choice
          label={aboutText().tabs[tab]}
          options={offered}
          chosen={chosen}
          name={nameOf}
          choose={(id) => desk.choosePart(tab, id)}
        />
      )}
      {Content && <Content />}
    </>
  );
}

/** How a system works, in a sentence or two. */
export function Primer({ system }: { system: SystemId }): JSX.Element {
  return <small>{describeSystem(system)}</small>;
}
