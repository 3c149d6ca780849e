/** How a run went: its stars or its scores, what ended it, what to try next, and its figures. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { formatNumber } from '../../../../kit/i18n.ts';
import { Entry } from '../../../../kit/widgets/entry.tsx';
import { Advice, Facts } from '../../../../kit/widgets/facts.tsx';
import { contentText } from '../../../../locales/generated/ancient-relics/content.ts';
import { hudText } from '../../../../locales/generated/ancient-relics/hud.ts';
import { panelsText as text } from '../../../../locales/generated/ancient-relics/panels.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { GOAL_IDS } from '../../content/chamber-format.ts';
import { chambers } from '../../content/chambers.ts';
import { CHARM_IDS } from '../../content/charms.ts';
import { guardians } from '../../content/guardians.ts';
import { MOST_STARS } from '../../stars.ts';
import { guardianName } from '../../text/content.ts';
import { Stars } from '../hud/glyphs.tsx';
import { GoalChips } from '../hud/goals.tsx';
import { GuardianFace } from '../hud/pictures.tsx';
import { CharmShelf, Shelf } from '../hud/shelf.tsx';
import './panels.css';

/** A record may come from another version, or from a file. */
const statsSchema = v.object({
  room: v.number(),
  chamber: v.number(),
  stars: v.number(),
  charms: v.array(v.picklist(CHARM_IDS)),
  goals: v.array(v.object({ goal: v.picklist(GOAL_IDS), wanted: v.number(), left: v.number() })),
  scores: v.array(v.number()),
  names: v.optional(v.array(v.string()), []),
  winner: v.nullable(v.number()),
  cleared: v.number(),
  specials: v.number(),
  longestCascade: v.number(),
  bestMove: v.number(),
  slain: v.number(),
  damageTaken: v.number(),
  cause: v.nullable(v.string()),
  advice: v.nullable(v.string()),
});
type Stats = v.InferOutput<typeof statsSchema>;

const BOARD_FACTS = ['cleared', 'specials', 'longestCascade', 'bestMove'] as const;
const TOMB_FACTS = [...BOARD_FACTS, 'slain', 'damageTaken'] as const;

function Dug({ chamber, stars, goals }: Stats): JSX.Element {
  const spare = chambers[chamber]?.spare[stars - 1];
  return stars > 0 ? (
    <div class="relic-verdict">
      <span role="img" aria-label={text().starsEarned({ stars, most: MOST_STARS })}>
        <Stars stars={stars} />
      </span>
      {spare !== undefined && <p>{text().nextStar({ moves: spare })}</p>}
    </div>
  ) : (
    <div class="relic-verdict">
      <p>{text().stillWanted}</p>
      <GoalChips goals={goals.filter(({ left }) => left > 0)} />
    </div>
  );
}

function Scores({ scores, names, winner }: Stats): JSX.Element {
  return (
    <dl class="fact-tiles relic-scores">
      {scores.map((score, seat) => (
        <div key={seat} class={seat === winner ? 'winner' : ''}>
          <dt>{names[seat] || hudText().player({ player: seat + 1 })}</dt>
          <dd>{formatNumber(score)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ResultPanel({ record }: { record: RunRecord }): JSX.Element | null {
  const parsed = v.safeParse(statsSchema, record.summary.stats);
  if (!parsed.success) return null;
  const stats = parsed.output;
  const { cause, advice } = stats;
  const [words, facts] = [text(), stats.room > 0 ? TOMB_FACTS : BOARD_FACTS];
  return (
    <div class="relic-report">
      {stats.chamber > 0 && <Dug {...stats} />}
      {stats.scores.length > 1 && <Scores {...stats} />}
      {isIdOf(guardians, cause) && (
        <Shelf title={words.felledBy}>
          {[
            <Entry picture={<GuardianFace id={cause} />} name={guardianName(cause)}>
              {contentText().guardians[cause]}
            </Entry>,
          ]}
        </Shelf>
      )}
      {isIdOf(words.advice, advice) && <Advice title={words.nextTime}>{words.advice[advice]}</Advice>}
      <Facts
        facts={Object.fromEntries(facts.map((fact) => [words.facts[fact], formatNumber(stats[fact])]))}
      />
      <CharmShelf charms={stats.charms} />
    </div>
  );
}
