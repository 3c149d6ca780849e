/** A raid, from its horn to its end. Its raiders are those of its wave's enemies that came by the pass. */
import { distance } from '../../../sim/maths.ts';
import { uniform } from '../../../sim/random.ts';
import type { PortalId, SiteId } from '../content/map.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { keepClear, type Pass } from '../protocol-map.ts';
import type { RaidEnd } from '../protocol-report.ts';
import type { RaidView } from '../protocol-view.ts';
import { note } from './chronicle.ts';
import { gainMana } from './mana.ts';
import { pickLane } from './muster.ts';
import { chooseSource, chooseTarget } from './raid-plans.ts';
import { roomOnMap, spawn } from './spawning.ts';
import { kitFor, secondsUntil, ticks, type Enemy, type Match, type Raid, type State } from './state.ts';
import { traitFrom, traitOf } from './traits.ts';
import { loseMarcher } from './waves.ts';

const MOUTH_METRES = 1;

const passOf = ({ layout }: State, { target }: Raid): Pass => layout.passes[layout.sites[target].zone];

function raidersOf({ enemies }: State, raid: Raid): Enemy[] {
  return enemies.filter(({ raider, wave, hp }) => raider && wave === raid.wave && hp > 0);
}

/** Null once its raid is over, when it marches on the core like any other. */
export function targetOf({ raids }: State, { raider, wave }: Enemy): SiteId | null {
  return (raider && raids.find((raid) => raid.wave === wave)?.target) || null;
}

export function isExposed({ raids }: State, id: PortalId): boolean {
  return raids.some(({ stage, from }) => stage === 'in-pass' && from === id);
}

export function soundHorn(match: Match, raid: Raid, target: SiteId, warningSeconds: number): void {
  const { state, tables } = match;
  const from = chooseSource(match);
  const warning = ticks(warningSeconds * traitOf(tables, state.traits[from]).warningFactor);
  Object.assign(raid, {
    stage: 'in-pass',
    from,
    target,
    comesAt: raid.hornAt + warning,
  } satisfies Partial<Raid>);
  const { wave, waiting } = raid;
  state.chronicle.raids.push({ wave, tick: state.tick, from, target, raiders: waiting.length, end: null });
  note(match, 'raid', { site: target });
  match.emit({ type: 'raid-announced', from, target });
}

function letOut(match: Match, raid: Raid): void {
  const { state, tables } = match;
  const { wave, from, target } = raid;
  if (raid.stage === 'in-pass') match.emit({ type: 'raid-arrived', from, target });
  raid.stage = 'out';
  const due = raid.waiting.length > 0 && state.tick % ticks(tables.raids.spawnEverySeconds) === 0;
  const kind = due && roomOnMap(match) > 0 ? raid.waiting.shift() : undefined;
  if (!kind) return;
  const { x, y } = passOf(state, raid);
  const mouth = { x, y: y + uniform(state.random, -MOUTH_METRES, MOUTH_METRES) };
  keepClear(state.layout, mouth, tables.enemies[kind].radiusMetres);
  const resonance = state.waves[wave - 1]?.resonance ?? 0;
  const raider = spawn(match, kind, mouth, resonance, { wave, trait: traitFrom(match, from) });
  raider.raider = true;
  raider.lane = pickLane(state);
}

function bountyFor(match: Match, { target }: Raid): number {
  const { state, tables } = match;
  const { bountyMana, watchedMetres } = tables.raids;
  const shares = state.heroes
    .filter((hero) => hero.hp > 0 && distance(hero, state.layout.sites[target]) <= watchedMetres)
    .map((hero) => kitFor(match, hero).perks.bounty);
  return Math.round(bountyMana * (1 + Math.max(0, ...shares)));
}

function endRaid(match: Match, raid: Raid, end: RaidEnd): void {
  const { state } = match;
  const mana = end === 'beaten' ? bountyFor(match, raid) : 0;
  gainMana(match, mana);
  state.raids = state.raids.filter((other) => other !== raid);
  const record = state.chronicle.raids.findLast(({ wave }) => wave === raid.wave);
  if (record) record.end = end;
  match.emit({ type: 'raid-ended', target: raid.target, end, mana });
}

export function buryRaids(match: Match, fallen: PortalId): void {
  for (const raid of match.state.raids) {
    if (raid.stage !== 'in-pass' || raid.from !== fallen) continue;
    endRaid(match, raid, 'buried');
    loseMarcher(match, raid.wave, raid.waiting.length);
  }
}

export function tendRaids(match: Match): void {
  const { state, tables } = match;
  for (const raid of state.raids) {
    if (raid.stage === 'planned' && state.tick >= raid.hornAt) {
      soundHorn(match, raid, chooseTarget(match, raid.wave), tables.raids.warningSeconds);
    }
    if (state.tick < raid.comesAt) continue;
    letOut(match, raid);
    if (raid.waiting.length > 0) continue;
    if (!state.sites[raid.target].building) endRaid(match, raid, 'razed');
    else if (raidersOf(state, raid).length === 0) endRaid(match, raid, 'beaten');
  }
}

export function raidViews(match: Match): RaidView[] {
  const { state, tables } = match;
  return state.raids
    .filter(({ stage }) => stage !== 'planned')
    .map((raid) => {
      const { wave: id, from, target, hornAt, comesAt } = raid;
      const { x, y } = passOf(state, raid);
      const kinds = [...raid.waiting, ...raidersOf(state, raid).map(({ kind }) => kind)];
      const strength = Math.round(kinds.reduce((total, kind) => total + tables.enemies[kind].cost, 0));
      const warningSeconds = Math.ceil((comesAt - hornAt) / TICKS_PER_SECOND);
      const comesIn = secondsUntil(match, comesAt);
      return { id, x, y, from, target, comesIn, warningSeconds, raiders: kinds.length, strength };
    });
}
