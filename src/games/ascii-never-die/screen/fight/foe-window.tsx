import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../../kit/i18n.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { BossId } from '../../content/bosses.ts';
import type { Monster } from '../../content/monsters.ts';
import type { FoeId, FoeView } from '../../protocol.ts';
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
    return (
      <p>
        <span class="dim">{`HP ${Math.round(below * 100)}%:`}</span> {turns.join(' > ')}
      </p>
    );
  });
  return (
    <>
      <div>{rows}</div>
      <small>{say(COMMON.announced)}</small>
    </>
  );
}

/** What is true of every foe of one kind. */
export function FoeFacts({ foe }: { foe: FoeId }): JSX.Element {
  const { tables } = useGame();
  const { family, behaviour, inflicts }: Pick<Monster, 'family'> & Partial<Monster> = isIdOf(
    tables.bosses,
    foe,
  )
    ? tables.bosses[foe]
    : tables.monsters[foe];
  const { soak, resist, evasion, immune } = tables.families[family];
  return (
    <>
      <p class="dim">
        {say(FAMILIES[family])}. {explain(foeEntry(foe))}
      </p>
      {behaviour && (
        <p>
          <b class="red">{say(BEHAVIOURS[behaviour])}</b> {explain(BEHAVIOURS[behaviour])}
        </p>
      )}
      {inflicts && <EffectNote id={inflicts} />}
      <Facts
        rows={[
          [say(FIGURES.soak), percent(soak)],
          [say(FIGURES.resist), percent(resist)],
          [say(FIGURES.evasion), percent(evasion)],
          [say(COMMON.immune), say(immune ? EFFECTS[immune] : COMMON.none)],
        ]}
      />
      {isIdOf(tables.bosses, foe) && (
        <Panel title={say(COMMON.moves)}>
          <BossMoves boss={foe} />
        </Panel>
      )}
    </>
  );
}

/** The fight as it stood when the player asked: it may well be over before they have read this. */
export function FoeWindow({ foe, close }: { foe: FoeView; close(): void }): JSX.Element {
  const [hero] = useState(useGame().view.hero);
  return (
    <Window title={say(foeEntry(foe.id))} close={close}>
      <FoeFacts foe={foe.id} />
      <Facts rows={[[say(COMMON.damage), formatNumber(Math.round(foe.damage))]]} />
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
