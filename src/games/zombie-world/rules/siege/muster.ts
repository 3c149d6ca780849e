/** Who comes tonight, when, and for which stretch of the wall. */
import { idsOf, itemAt } from '../../../../sim/ids.ts';
import { lerp } from '../../../../sim/maths.ts';
import { chance, pick, pickSeveral, pickWeighted, uniform } from '../../../../sim/random.ts';
import { FIELD, SEGMENT_WIDTH, segmentMiddleX, TOWER, wallY } from '../../content/field.ts';
import type { NightRow } from '../../content/siege.ts';
import { SUMMONED_TYPE, type ZombieId } from '../../content/zombies.ts';
import { ticks, type World } from '../state.ts';
import { SEGMENTS } from './posts.ts';
import type { Arrival, Siege } from './state.ts';
import { weather } from './weather.ts';

type Recruit = Pick<Arrival, 'type' | 'small'>;

const SURGE_GAP_SECONDS = 0.12;
/** A surge spills this far over its segment's neighbours, in segments. */
const SURGE_SPREAD = 0.75;
const BOSS_SHARE_OF_NIGHT = 0.15;
/** However the night is tuned, it holds no more than this. */
const MOST_ARRIVALS = 2000;

export function tonight({ state, tables }: World): NightRow {
  return itemAt(tables.nights, Math.min(state.day, tables.nights.length) - 1);
}

function hordeHp(world: World, { field, forecast }: Siege): number {
  const { tables } = world;
  const followed = forecast.followed ? tables.daytime.followedHordeTimes : 1;
  const times = tables.conditions[forecast.condition].hordeTimes * tables.fields[field].hordeTimes;
  return tonight(world).hordeHp * times * followed * tables.siege.hordeTimes;
}

function recruit(world: World, siege: Siege): Recruit[] {
  const { state, tables } = world;
  const mix = weather(world, 'mix') ?? tonight(world).mix;
  const recruits: Recruit[] = [];
  for (let left = hordeHp(world, siege); left > 0 && recruits.length < MOST_ARRIVALS;) {
    const type: ZombieId = pickWeighted(state.random, idsOf(mix), (id) => mix[id] ?? 0);
    const { hp, pack, minis } = tables.zombies[type];
    for (let one = 0; one < pack; one++) recruits.push({ type, small: false });
    left -= (hp + (minis ? minis.count * minis.hp : 0)) * pack;
  }
  const swarm = weather(world, 'swarm')?.count ?? 0;
  for (let one = 0; one < swarm; one++) recruits.push({ type: SUMMONED_TYPE, small: true });
  return pickSeveral(state.random, recruits, recruits.length);
}

/** A spot on the wall in or around `segment`, unless the night draws the zombie to a side. */
function goalFor(world: World, { forecast: { front, gap } }: Siege, segment: number, spread: number): number {
  const { random } = world.state;
  const around = (middle: number, segments: number): number =>
    segmentMiddleX(middle) + uniform(random, -segments, segments) * SEGMENT_WIDTH;
  if (gap !== null && chance(random, weather(world, 'gap')?.share ?? 0)) return around(gap, 0.4);
  if (chance(random, weather(world, 'wind')?.share ?? 0)) return around(front, 0.4);
  return around(segment, spread);
}

/** A file walks straight at the tower, so that one line holds all of it. */
function fileOf(world: World, recruits: Recruit[], dueTicks: number, segment: number): Arrival[] | undefined {
  const files = weather(world, 'files');
  if (!files) return undefined;
  const fromX = segmentMiddleX(segment);
  const goalX = lerp(TOWER.x, fromX, (TOWER.y - wallY(TOWER.x)) / (TOWER.y - FIELD.top));
  return [{ type: files.leader, small: false }, ...recruits].map((one, place) => ({
    ...one,
    ...{ dueTicks: dueTicks + ticks(place * files.gapSeconds), goalX, fromX },
  }));
}

export function muster(world: World, siege: Siege): void {
  const { state, tables } = world;
  const { random } = state;
  const { seconds, surges } = tonight(world);
  const { surgeShare, lastCallSeconds, lastSurgeSeconds, frontShare } = tables.siege;
  const { front, gap } = siege.forecast;
  const stragglers = recruit(world, siege);
  const perSurge = Math.floor((stragglers.length * surgeShare) / surges);
  const arrivals: Arrival[] = [];

  siege.surges = Array.from({ length: surges }, (_, surge) => ({
    dueTicks: ticks((Math.max(0, seconds - lastSurgeSeconds) * surge) / Math.max(1, surges - 1)),
    segment:
      surge % 2 === 0
        ? front
        : pick(
            random,
            SEGMENTS.filter((other) => other !== front && other !== gap),
          ),
    announced: surge === 0,
  }));
  for (const { dueTicks, segment } of siege.surges) {
    const recruits = stragglers.splice(0, perSurge);
    const surge =
      fileOf(world, recruits, dueTicks, segment) ??
      recruits.map((one, place) => ({
        ...one,
        dueTicks: dueTicks + ticks(place * SURGE_GAP_SECONDS),
        ...{ goalX: goalFor(world, siege, segment, SURGE_SPREAD), fromX: null },
      }));
    arrivals.push(...surge);
  }
  for (const [place, one] of stragglers.entries()) {
    const dueTicks = ticks((Math.max(0, seconds - lastCallSeconds) * (place + 1)) / stragglers.length);
    const segment = chance(random, frontShare) ? front : pick(random, SEGMENTS);
    arrivals.push({ ...one, dueTicks, goalX: goalFor(world, siege, segment, 0.5), fromX: null });
  }
  const boss = siege.bosses[state.day - 1];
  if (boss) {
    const dueTicks = ticks(seconds * BOSS_SHARE_OF_NIGHT);
    arrivals.push({ type: boss, small: false, dueTicks, goalX: segmentMiddleX(front), fromX: null });
  }
  siege.arrivals = arrivals.sort((a, b) => a.dueTicks - b.dueTicks);
  siege.hordeTicks = 0;
}
