/** What this game adds to the result screen. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { formatNumber, percent } from '../../../../kit/i18n.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { siegeText } from '../../../../locales/generated/zombie-world/siege.ts';
import { upgradesText } from '../../../../locales/generated/zombie-world/upgrades.ts';
import { nights } from '../../content/siege.ts';
import { SURVIVOR_IDS, UPGRADE_IDS, WEAPON_IDS } from '../../content/tables.ts';
import { ADVICE } from '../../protocol-siege.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { Figures } from './figures.tsx';
import { UPGRADE_ICONS } from './icons.ts';
import { Face } from './painting.tsx';
import { Pips } from './status.tsx';

/** A stored record may come from another version of the rules. */
const statsSchema = v.object({
  kills: v.number(),
  killsByWeapon: v.record(v.string(), v.number()),
  shots: v.number(),
  hits: v.number(),
  bestCombo: v.number(),
  breaches: v.number(),
  upgrades: v.array(v.string()),
  day: v.number(),
  crew: v.optional(v.array(v.string()), []),
});

/** Whoever is overrun by this day has not yet got the hang of the guns. */
const LEARNERS_LAST_DAY = 2;

/** One piece of advice at most. A learner needs the guns before any tactics. */
function adviceFor(
  { summary: { marks, assists } }: RunRecord,
  day: number,
  breaches: number,
): string | undefined {
  const isLearner = breaches > 0 && day <= (marks.mode === 'siege' ? 1 : LEARNERS_LAST_DAY);
  if (isLearner && !assists.includes('assisted-reload')) return playText().practise;
  const advice = ADVICE.find((id) => id === marks.advice);
  return advice && siegeText().advice[advice];
}

/** How far a Siege got, and who flew out. */
function SiegeResult({ record, crew }: { record: RunRecord; crew: readonly string[] }): JSX.Element {
  const text = siegeText();
  const { marks } = record.summary;
  const isWon = record.outcome === 'won';
  const night = Number(marks.night);
  const rescued = isWon ? SURVIVOR_IDS.filter((id) => crew.includes(id)) : [];
  const [held, of] = isWon ? [night, night] : [night - 1, Math.max(night, nights.length)];
  return (
    <>
      <p class="zw-held">
        {text.nightsHeld({ held, of })} <Pips lit={held} of={of} />
      </p>
      {rescued.length > 0 && (
        <ul class="zw-rescued" aria-label={text.rescued}>
          {rescued.map((id) => (
            <li>
              <Face id={id} />
              <b>{contentText().survivors[id].name}</b>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function ResultPanel({ record }: { record: RunRecord }): JSX.Element | null {
  const parsed = v.safeParse(statsSchema, record.summary.stats);
  if (!parsed.success) return null;
  const { kills, killsByWeapon, shots, hits, bestCombo, breaches, upgrades, day, crew } = parsed.output;
  const isSiege = record.summary.marks.mode === 'siege';
  const rankOf = (id: string): number => upgrades.filter((each) => each === id).length;
  const text = playText();
  const most = Math.max(...WEAPON_IDS.map((id) => killsByWeapon[id] ?? 0));
  const advice = adviceFor(record, day, breaches);
  const taken = UPGRADE_IDS.filter((id) => upgrades.includes(id));
  return (
    <div class="zw-panel">
      {advice && (
        <p class="zw-advice">
          <b class="eyebrow">{siegeText().tryNext}</b> {advice}
        </p>
      )}
      {isSiege && <SiegeResult record={record} crew={crew} />}
      <Figures
        figures={[
          [text.kills, formatNumber(kills)],
          [text.accuracy, shots > 0 ? percent(Math.min(1, hits / shots)) : '–'],
          [text.bestCombo, formatNumber(bestCombo)],
          [text.breaches, formatNumber(breaches)],
        ]}
      />
      {most > 0 && (
        <div class="zw-tally">
          <p aria-hidden="true">{text.killsByWeapon}</p>
          <ul aria-label={text.killsByWeapon}>
            {WEAPON_IDS.map((id) => (
              <li>
                <Icon path={WEAPON_LOOKS[id].icon} label={contentText().weapons[id].name} />
                <b>{formatNumber(killsByWeapon[id] ?? 0)}</b>
                <div class="meter" style={{ '--full': `${((killsByWeapon[id] ?? 0) / most) * 100}%` }} />
              </li>
            ))}
          </ul>
        </div>
      )}
      {taken.length > 0 && (
        <ul class="zw-badges" aria-label={text.upgrades}>
          {taken.map((id) => (
            <li>
              <Icon path={UPGRADE_ICONS[id]} />
              {upgradesText()[id].name}
              {rankOf(id) > 1 && <b>{text.rank({ rank: rankOf(id) })}</b>}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
