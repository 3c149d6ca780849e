/** What one seat may see. */
import { byId, isIdOf, itemAt } from '../../../sim/ids.ts';
import { PORTAL_IDS, SITE_IDS, type SiteId } from '../content/map.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import type { HeroView, SiteView, View } from '../protocol-view.ts';
import { offerTo } from './buildings.ts';
import { finaleView } from './finale.ts';
import { isHealing } from './heroes.ts';
import { LESSONS } from './lessons.ts';
import { manaPerSecond, specialPrice } from './mana.ts';
import { countWaiting } from './muster.ts';
import { enemyPortals, linkFrom, NORTHWARD, portalState, SOUTHWARD } from './network.ts';
import { livePings } from './pings.ts';
import { enemyPortalHp, waveBudget } from './pressure.ts';
import { raidViews } from './raids.ts';
import { raisedShare } from './raising.ts';
import { throughFog, type Lend } from './rows.ts';
import { isWalking, kitFor, secondsUntil, type Hero, type Match } from './state.ts';
import { waveAt } from './waves.ts';

const hundredths = (value: number): number => Math.round(value * 100) / 100 + 0;
/** What still stands never shows as 0. */
const healthOf = (share: number): number => (share > 0 ? Math.max(0.01, hundredths(share)) : 0);

function heroView(match: Match, hero: Hero): HeroView {
  const { tick } = match.state;
  const posing = tick < hero.poseUntil;
  const raised = raisedShare(match, hero);
  return {
    kind: hero.kind,
    boons: [...hero.boons],
    x: hundredths(hero.x),
    y: hundredths(hero.y),
    facing: hundredths(hero.facing),
    walking: isWalking(hero),
    hp: Math.ceil(hero.hp),
    maxHp: Math.ceil(kitFor(match, hero).hero.hp),
    pose: posing ? hero.pose : null,
    progress: posing ? hundredths((tick - hero.poseAt) / (hero.poseUntil - hero.poseAt)) : 0,
    healing: isHealing(match, hero),
    returnsIn: hero.hp > 0 ? 0 : secondsUntil(match, hero.returnAt),
    raised: raised && hundredths(raised),
    jumps: hero.jumps,
    player: hero.player,
  };
}

function siteHealth(match: Match, id: SiteId): number {
  const { state, tables } = match;
  const { building, hostile, awake, hp, seenHealth } = state.sites[id];
  if (building) return hp / tables.buildings[building].hp;
  if (!hostile || state.layout.sites[id].kind !== 'portal' || !isIdOf(tables.garrisons, id)) return 0;
  return awake ? hp / enemyPortalHp(match, id) : seenHealth;
}

function siteView(match: Match, id: SiteId): SiteView {
  const { tick, sites } = match.state;
  const { building, attackedUntil, sightedUntil, seenGuards } = sites[id];
  const alarm = tick < attackedUntil ? 'attacked' : tick < sightedUntil ? 'sighted' : null;
  return { building, health: healthOf(siteHealth(match, id)), alarm, guards: seenGuards };
}

export function view(match: Match, seat: number, lend: Lend): View {
  const { state, tables } = match;
  const { lesson } = state;
  const own = itemAt(state.heroes, seat);
  const wave = state.waves.length;
  const standing = enemyPortals(state).length;
  const heroes = state.heroes.map((hero) => heroView(match, hero));
  const { entities, sighted } = throughFog(match, itemAt(heroes, seat), lend);
  return {
    entities,
    seat,
    phase: state.phase,
    seconds: Math.floor(state.tick / TICKS_PER_SECOND),
    wave,
    nextWaveIn: lesson ? null : secondsUntil(match, waveAt(match, wave + 1)),
    enemyPortals: standing,
    resonance: state.waves.at(-1)?.resonance ?? standing,
    mana: Math.floor(state.mana),
    manaPerSecond: hundredths(manaPerSecond(match)),
    specialMana: specialPrice(match, own),
    lateIn: lesson || !tables.late.enabled ? null : secondsUntil(match, waveAt(match, tables.late.fromWave)),
    raids: raidViews(match),
    finale: finaleView(match),
    boonOffer: own.offer.length > 0 ? { choices: [...own.offer], more: own.offersOwed } : null,
    heroes,
    sites: byId(SITE_IDS, (id) => siteView(match, id)),
    portals: byId(PORTAL_IDS, (id) => ({
      state: portalState(state, id),
      north: linkFrom(state, id, NORTHWARD),
      south: linkFrom(state, id, SOUTHWARD),
      trait: state.traits[id],
    })),
    sighted,
    offer: offerTo(match, own),
    pings: livePings(match),
    lesson: lesson && { id: lesson.id, site: LESSONS[lesson.id].site },
    spawns: {
      budget: wave > 0 ? Math.round(waveBudget(match, wave)) : 0,
      sent: { ...state.sent },
      waiting: countWaiting(state),
    },
  };
}
