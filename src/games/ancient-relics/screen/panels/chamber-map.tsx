/** Dig's chambers, on a path that winds down through the tomb, one depth at a time. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Choice } from '../../../../kit/widgets/controls.tsx';
import { PADLOCK } from '../../../../kit/widgets/option-row.tsx';
import { InkedGlyph } from '../../../../kit/widgets/toy-hud.tsx';
import { aboutText } from '../../../../locales/generated/ancient-relics/about.ts';
import { panelsText as text } from '../../../../locales/generated/ancient-relics/panels.ts';
import type { Progress } from '../../../../sim/game.ts';
import { idsOf, itemAt } from '../../../../sim/ids.ts';
import { LEGEND, type Chamber, type Mark } from '../../content/chamber-format.ts';
import { CHAMBER_COUNT, chambers } from '../../content/chambers.ts';
import { COLUMNS, ROWS } from '../../protocol-cells.ts';
import { nextChamber, starsIn } from '../../protocol-report.ts';
import { isChamberOpen, MOST_STARS, starsInAll } from '../../stars.ts';
import { Glyph, Stars } from '../hud/glyphs.tsx';
import { GoalChips } from '../hud/goals.tsx';
import { DEPTHS } from '../tomb/depths.ts';
import './chamber-map.css';

const ACROSS = 5;
const DOWN = 3;
const PER_DEPTH = ACROSS * DOWN;
const NUMERALS = ['I', 'II', 'III', 'IV'];
/** Through the middle of each place of a grid whose places are 10 by 10. */
const PATH = 'M5 -1V5H45C50.5 5 50.5 15 45 15H5C-.5 15 -.5 25 5 25H45V31';

const PLAN_COLOURS: Partial<Record<NonNullable<Mark['kind']>, string>> = {
  hole: 'none',
  rock: '#a9a4b4',
  vine: '#5fb849',
  chest: '#c9772e',
  idol: '#ffd23e',
};

function colourOf({ kind, sand, chained, cursed }: Mark = {}): string {
  const laid = chained ? '#7f9cc4' : cursed ? '#d05cff' : sand ? '#dcb877' : '#4a4166';
  return (kind && PLAN_COLOURS[kind]) ?? laid;
}

/** A chamber's shape, with what lies in it. */
function Plan({ layout }: Pick<Chamber, 'layout'>): JSX.Element {
  return (
    <svg class="relic-plan" viewBox={`0 0 ${COLUMNS} ${ROWS}`} aria-hidden="true">
      {layout.flatMap((line, y) =>
        [...line].map((sign, x) => (
          <rect x={x} y={y} width={0.88} height={0.88} rx={0.18} fill={colourOf(LEGEND[sign])} />
        )),
      )}
    </svg>
  );
}

function Briefing({ chamber }: { chamber: number }): JSX.Element | null {
  const row = chambers[chamber];
  if (!row) return null;
  const goals = idsOf(row.goals).map((goal) => ({
    goal,
    wanted: row.goals[goal] ?? 0,
    left: row.goals[goal] ?? 0,
  }));
  return (
    <div class="relic-briefing" aria-live="polite">
      <Plan layout={row.layout} />
      <b>
        {aboutText().chamber({ chamber })} · {aboutText().moves(row)}
      </b>
      <GoalChips goals={goals} />
      <small>{text().starsFor({ two: row.spare[0], three: row.spare[1] })}</small>
    </div>
  );
}

interface Props {
  lifetime: Progress;
  chosen: number;
  choose(chamber: number): void;
}

function Gate({ chamber, lifetime, chosen, choose }: Props & { chamber: number }): JSX.Element {
  const [stars, isLocked] = [starsIn(lifetime, chamber), !isChamberOpen(lifetime, chamber)];
  const place = (chamber - 1) % PER_DEPTH;
  const [row, along] = [Math.floor(place / ACROSS), place % ACROSS];
  return (
    <button
      style={{ gridArea: `${row + 1} / ${row % 2 ? ACROSS - along : along + 1}` }}
      aria-label={isLocked ? text().lockedChamber({ chamber }) : text().openChamber({ chamber, stars })}
      aria-pressed={chamber === chosen}
      disabled={isLocked}
      onClick={() => choose(chamber)}
    >
      <b>{chamber}</b>
      {isLocked ? <InkedGlyph drawing={PADLOCK} /> : <Stars stars={stars} />}
    </button>
  );
}

export function ChamberMap(props: Props): JSX.Element {
  const { lifetime, chosen, choose } = props;
  const next = nextChamber(lifetime);
  const [depth, setDepth] = useState(Math.floor((next - 1) / PER_DEPTH));
  // Play leads on to the first chamber with no star, unless another is picked.
  useLayoutEffect(() => choose(next), [next]);
  const all = Array.from({ length: CHAMBER_COUNT }, (_, place) => place + 1);
  const stars = starsInAll(lifetime);
  const { stone, floor, paint, fire } = itemAt(DEPTHS, depth);
  return (
    <section class="relic-dig">
      <h2 class="eyebrow">{text().depths[depth]}</h2>
      <b role="img" aria-label={text().starsEarned({ stars, most: CHAMBER_COUNT * MOST_STARS })}>
        <Glyph name="star" /> {stars}/{CHAMBER_COUNT * MOST_STARS}
      </b>
      <Choice
        name={text().depth}
        alternatives={NUMERALS.map((label, place) => ({ id: String(place), label }))}
        value={String(depth)}
        onChange={(id) => setDepth(Number(id))}
      />
      <div class="relic-map" style={{ '--stone': stone, '--floor': floor, '--paint': paint, '--fire': fire }}>
        <svg viewBox={`0 0 ${ACROSS * 10} ${DOWN * 10}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={PATH} />
          <path d={PATH} />
        </svg>
        {all.slice(depth * PER_DEPTH, (depth + 1) * PER_DEPTH).map((chamber) => (
          <Gate key={chamber} {...props} chamber={chamber} />
        ))}
      </div>
      <Briefing chamber={chosen} />
    </section>
  );
}
