import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../../kit/i18n.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { BossId } from '../../content/bosses.ts';
import type { FoeView } from '../../protocol.ts';
import { COMMON } from '../../text/common.ts';
import { FIGURES } from '../../text/heroes.ts';
import { explain, say } from '../../text/lines.ts';
import { foeEntry, percent } from '../../text/names.ts';
import { SKILL_KINDS } from '../../text/pages.ts';
import { BEHAVIOURS, EFFECTS, FAMILIES, MOVES } from '../../text/world.ts';
import { useGame } from '../desk.ts';
import { Facts, Panel, Window } from '../widgets/frames.tsx';
import { EffectNote } from './effects.tsx';

/** Each phase's turns, in order. */
export function BossMoves({ boss }: { boss: BossId }): JSX.Element {
  const { tables } = useGame();
  const rows = tables.bosses[boss].phases.map(({ below, pattern }) => {
    const turns = pattern.map((move) =>
      move ? `${tables.moves[move].announced ? '/!\\ ' : ''}${say(MOVES[move])}` : say(SKILL_KINDS.damage),
    );
    return [`HP ${Math.round(below * 100)}%`, turns.join(' > ')] as const;
  });
  return (
    <>
      <Facts rows={rows} />
      <small>{say(COMMON.announced)}</small>
    </>
  );
}

/** The fight as it stood when the player asked: it may well be over before they have read this. */
export function FoeWindow(props: { foe: FoeView; close(): void }): JSX.Element {
  const { view, tables } = useGame();
  const [{ foe, hero }] = useState({ foe: props.foe, hero: view.hero });
  const { soak, resist, evasion, immune } = tables.families[foe.family];
  return (
    <Window title={`${say(foeEntry(foe.id))} · ${say(FAMILIES[foe.family])}`} close={props.close}>
      <p class="dim">{explain(foeEntry(foe.id))}</p>
      {foe.behaviour && (
        <p>
          <b class="red">{say(BEHAVIOURS[foe.behaviour])}</b> {explain(BEHAVIOURS[foe.behaviour])}
        </p>
      )}
      <Facts
        rows={[
          [say(COMMON.damage), formatNumber(Math.round(foe.damage))],
          [say(FIGURES.soak), percent(soak)],
          [say(FIGURES.resist), percent(resist)],
          [say(FIGURES.evasion), percent(evasion)],
          [say(COMMON.immune), say(immune ? EFFECTS[immune] : COMMON.none)],
        ]}
      />
      {isIdOf(tables.bosses, foe.id) && (
        <Panel title={say(COMMON.moves)}>
          <BossMoves boss={foe.id} />
        </Panel>
      )}
      {[{ ...foe, name: say(foeEntry(foe.id)) }, hero]
        .filter(({ effects }) => effects.length > 0)
        .map(({ name, effects }) => (
          <Panel title={say(COMMON.effects, { who: name })}>
            {effects.map(({ id, rounds }) => (
              <EffectNote id={id} rounds={rounds} />
            ))}
          </Panel>
        ))}
      <small>{say(COMMON.effectRules)}</small>
    </Window>
  );
}
