/** What the player may see. */
import { scriptOf } from '../content/scripts.ts';
import type { HeroView, KingView, OfferView, View } from '../protocol.ts';
import { shareOf } from './actions.ts';
import { previewOf, ripeEvolutions, slotsOf } from './cards.ts';
import { heldBy } from './hero.ts';
import { healingOnSale, pricesOf } from './offers.ts';
import { isPlanted } from './perk-traits/feet.ts';
import { isWarded } from './perk-traits/lifelines.ts';
import { hasPerk } from './perks.ts';
import { damageOf, killsOf, scoreOf } from './record.ts';
import { colosseumWave, hasLeader, ticksLeft, waveIdOf } from './schedule.ts';
import { experienceFor } from './spoils.ts';
import { TICK_SECONDS, ticks, type Arena } from './state.ts';
import { tourView } from './tour/view.ts';
import { chargeOf, writeField } from './view-field.ts';

function heroView(world: Arena): HeroView {
  const { hero, build, tick, perkTraits } = world.state;
  const { pose } = hero;
  const dodging = tick < hero.dodgeUntil;
  const held = heldBy(world);
  return {
    x: hero.x,
    y: hero.y,
    facing: pose?.facing ?? hero.heading,
    heading: hero.heading,
    metresPerSecond: hero.speed,
    hp: hero.hp,
    maxHp: build.stats['max-hp'],
    attack: pose && { arm: pose.arm, progress: shareOf(tick, pose.bornAt, pose.endsAt) },
    dodging: dodging
      ? shareOf(tick, hero.dodgeUntil - ticks(world.tables.body.dodgeSeconds), hero.dodgeUntil)
      : null,
    dodgeCharge:
      tick >= hero.dodgeReadyAt
        ? 1
        : shareOf(tick, hero.dodgeReadyAt - ticks(build.stats['dodge-cooldown']), hero.dodgeReadyAt),
    dodge: build.dials.dodge === 0 ? null : hasPerk(world, 'shielding') ? 'bash' : 'roll',
    meter:
      build.perks.map((id) => perkTraits[id].meter?.(world)).find((meter) => meter !== undefined) ?? null,
    warded: isWarded(world),
    planted: isPlanted(world),
    held,
    immune: held === null && tick < hero.immuneUntil,
    invulnerable: tick < hero.evadeUntil || tick < hero.graceUntil,
    focused: tick < hero.focusUntil,
  };
}

function kingView(world: Arena): KingView | null {
  const { state } = world;
  const king = hasLeader(world) && state.enemies.find((enemy) => enemy.nature.boss);
  const leader = king && king.nature.leader;
  if (!king || !leader) return null;
  const { kind, x, y, hp, maxHp } = king;
  const { phase } = state.king;
  return {
    kind,
    x,
    y,
    hp,
    maxHp,
    phase,
    phases: scriptOf(world.tables, kind).phases.length,
    armoured: leader.armoured(world, king),
    wallAhead: leader.baited(world, king),
  };
}

function offerView(world: Arena): OfferView | null {
  const { offer, phase, picksDue, chestsDue } = world.state;
  if (!offer) return null;
  return {
    source: offer.source,
    cards: offer.cards.map((card) => previewOf(world, card)),
    picksLeft: 1 + chestsDue + (phase === 'break' ? picksDue : 0),
    prices: pricesOf(world),
    healHp: Math.round(healingOnSale(world)),
  };
}

export function view(world: Arena, _seat: number, lend: (length: number) => Float32Array): View {
  const { state, tables } = world;
  const left = ticksLeft(world);
  const ripe = ripeEvolutions(world).map((id) => tables.evolutions[id].weapon);
  return {
    entities: writeField(world, lend),
    phase: state.offer || state.phase === 'break' ? 'choice' : state.phase,
    wave: state.wave,
    waveId: waveIdOf(world),
    nextWaveId: state.tour ? null : colosseumWave(state.wave + 1),
    waveSeconds: (state.tick - state.phaseAt) * TICK_SECONDS,
    secondsLeft: left === null ? null : left * TICK_SECONDS,
    enemies: state.enemies.length,
    hero: heroView(world),
    king: kingView(world),
    level: state.level,
    experience: Math.min(1, state.experience / experienceFor(state.level, tables)),
    picksDue: state.picksDue,
    gold: state.gold,
    kills: killsOf(world),
    score: scoreOf(world),
    weapons: state.weapons.map((weapon) => ({
      id: weapon.id,
      arm: weapon.arm,
      level: weapon.level,
      charge: chargeOf(world, weapon),
      ripe: ripe.includes(weapon.id),
      damageDealt: damageOf(world, weapon),
    })),
    stats: state.build.sheet,
    offer: offerView(world),
    slots: slotsOf(world),
    relics: state.relics.map((id) => ({
      id,
      spent: tables.relics[id].traits?.some((trait) => state.perkTraits[trait].spent?.(world)) ?? false,
    })),
    fixtures: state.fixtures.map((fixture) => ({ ...fixture })),
    tour: state.tour && tourView(world, state.tour),
  };
}
