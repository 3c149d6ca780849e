/** What to try next, from a match's report: the first of these that applies. */
import { reportText } from '../../../locales/generated/northbound/report.ts';
import { fill } from '../../../locales/message.ts';
import { isTower, type BuildingId } from '../content/buildings.ts';
import { tables } from '../content/tables.ts';
import type { Moment, RaidEnd } from '../protocol-report.ts';

type AdviceId = keyof ReturnType<typeof reportText>['advice'];

export interface Advised {
  timeline: readonly Pick<Moment, 'kind' | 'site' | 'building'>[];
  raids: readonly { end: RaidEnd | null }[];
  heroes: readonly unknown[];
  valley: readonly unknown[];
  hitRate: number;
  mana: { earned: number; onSpecials: number; onBuildings: number };
  loss: { cause: string; wave: number } | null;
}

const MANY_FALLS = 3;
const POOR_SHARE = 0.5;

const countOf = ({ timeline }: Advised, kind: Moment['kind']): number =>
  timeline.filter((moment) => moment.kind === kind).length;
const razedOf = ({ raids }: Advised): number => raids.filter(({ end }) => end === 'razed').length;
const hasBuilt = ({ timeline }: Advised, is: (building: BuildingId | null) => boolean): boolean =>
  timeline.some(({ kind, building }) => kind === 'built' && is(building));

function afterLoss(report: Advised, { cause, wave }: NonNullable<Advised['loss']>): AdviceId {
  const { mana, hitRate, heroes } = report;
  if (countOf(report, 'hero-fell') >= MANY_FALLS * Math.max(1, heroes.length)) return 'falls';
  if (hitRate > 0 && hitRate < POOR_SHARE) return 'aim';
  if (countOf(report, 'destroyed') === 0) return hasBuilt(report, isTower) ? 'march' : 'towers';
  if (!hasBuilt(report, (building) => building === 'portal')) return 'rebuild';
  if (razedOf(report) > 0 && cause !== 'overrun') return 'raids';
  if (!hasBuilt(report, (building) => building === 'outpost')) return 'outposts';
  if (mana.onSpecials + mana.onBuildings < mana.earned * POOR_SHARE) return 'specials';
  if (wave >= tables.late.fromWave) return 'late';
  return cause === 'overrun' || cause === 'fallen' ? 'stand' : 'home';
}

function afterWin({ valley, timeline }: Advised): AdviceId {
  if (valley.length === 0) return 'expedition';
  const first = timeline.find(({ kind }) => kind === 'destroyed');
  return first?.site === 'p1' ? 'order' : 'harder';
}

export function adviceFor(report: Advised): string {
  const id = report.loss ? afterLoss(report, report.loss) : afterWin(report);
  return fill(reportText().advice[id], { razed: razedOf(report), falls: countOf(report, 'hero-fell') });
}
