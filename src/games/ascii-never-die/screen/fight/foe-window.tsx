import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../../kit/i18n.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { BossId } from '../../content/bosses.ts';
import type { Monster } from '../../content/monsters.ts';
import type { FoeId, FoeView } from '../../protocol.ts';
import { describeBehaviour } from '../../text/descriptions.ts';
import { percent } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { Facts, Panel, Window, Words } from '../widgets/frames.tsx';
import { EffectNote } from './effects.tsx';

/** Each phase's turns, in order. */
export function BossMoves({ boss }: { boss: BossId }): JSX.Element {
  const { tables } = useGame();
  const rows = tables.bosses[boss].phases.map(({ below, pattern }) => {
    const turns = pattern.map((move) =>
      move
        ? `${tables.moves[move].announced ? '/!\\ ' : ''}${contentText().moves[move]}`
        : contentText().skillKinds.damage,
    );
    return (
      <p>
        <span class="dim">{commonText().phaseFrom({ n: Math.round(below * 100) })}</span> {turns.join(' > ')}
      </p>
    );
  });
  return (
    <>
      <div>{rows}</div>
      <small>{commonText().announced}</small>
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
        {commonText().ofFamily({ family: contentText().families[family], about: foesText()[foe].about })}
      </p>
      {behaviour && (
        <p>
          <Words
            words={contentText().names.labelled.toned({
              label: { tone: 'red', text: contentText().behaviours[behaviour].name },
              value: describeBehaviour(behaviour, tables),
            })}
          />
        </p>
      )}
      {inflicts && <EffectNote id={inflicts} />}
      <Facts
        rows={[
          [contentText().figures.soak.name, percent(soak)],
          [contentText().figures.resist.name, percent(resist)],
          [contentText().figures.evasion.name, percent(evasion)],
          [commonText().immune, immune ? contentText().effects[immune].name : commonText().none],
        ]}
      />
      {isIdOf(tables.bosses, foe) && (
        <Panel title={commonText().moves}>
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
    <Window title={foesText()[foe.id].name} close={close}>
      <FoeFacts foe={foe.id} />
      <Facts rows={[[commonText().damage, formatNumber(Math.round(foe.damage))]]} />
      {[{ ...foe, name: foesText()[foe.id].name }, hero]
        .filter(({ effects }) => effects.length > 0)
        .map(({ name, effects }) => (
          <Panel title={commonText().effects({ who: name })}>
            {effects.map(({ id, rounds }) => (
              <EffectNote id={id} rounds={rounds} />
            ))}
          </Panel>
        ))}
      <small>{commonText().effectRules}</small>
    </Window>
  );
}
