/** A plate under each guardian: its health, what it will do, and in how many moves. A tap explains it. */
import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { Bar } from '../../../../kit/widgets/toy-hud.tsx';
import { RELIC_IDS, type YieldId } from '../../content/relics.ts';
import { farthestOf, nearestOf, type Guardian } from '../../protocol-view.ts';
import { guardianWords } from '../../text/board.ts';
import { Glyph } from './glyphs.tsx';
import './guardians.css';
import { ACT_LOOKS } from './icons.ts';
import type { Parts } from './parts.ts';
import { Thing } from './pictures.tsx';

function Plate({
  guardian,
  all,
  readings,
  topic,
}: Parts & { guardian: Guardian; all: Guardian[] }): JSX.Element {
  const { id, hp, mostHp, steps, act, amount, poison, riddle } = guardian;
  const look = ACT_LOOKS[act];
  const targets: Partial<Record<YieldId, Guardian | undefined>> = {
    strike: nearestOf(all),
    shot: farthestOf(all),
  };
  const aimed = RELIC_IDS.filter((relic) => targets[readings.stage.tables.relics[relic].gives] === guardian);
  return (
    <button
      class="relic-guardian relic-plaque"
      aria-label={guardianWords(guardian)}
      data-hurts={'blow' in look}
      style={{ gridColumn: guardian.lane + 2 }}
      data-due={steps <= 1}
      onClick={() => (topic.value = id)}
    >
      <span class="relic-aimed">
        {(riddle ? [riddle] : all.length > 1 ? aimed : []).map((relic) => (
          <Thing key={relic} id={relic} />
        ))}
      </span>
      <Bar class="relic-life" share={hp / mostHp}>
        {hp}
        {poison > 0 && [<Glyph name="poison" />, poison]}
      </Bar>
      <span class="relic-act">
        {'blow' in look ? <Glyph name={look.blow} /> : <Icon path={look.icon} />}
        {amount}
      </span>
      <span class="relic-steps">
        <Glyph name="steps" />
        {steps}
      </span>
    </button>
  );
}

export function GuardianPlates(parts: Parts): JSX.Element {
  const all = parts.readings.standing.value.tomb?.guardians.filter(({ hp }) => hp > 0) ?? [];
  return (
    <div class="relic-guardians">
      {all.map((guardian) => (
        <Plate key={guardian.id} {...parts} guardian={guardian} all={all} />
      ))}
    </div>
  );
}
