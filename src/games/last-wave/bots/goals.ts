/** Where a bot wants to be, apart from staying alive. */
import { isIdOf } from '../../../sim/ids.ts';
import { distance, hypot, type Point } from '../../../sim/maths.ts';
import type { Tables } from '../content/tables.ts';
import type { KingView, View, WeaponView } from '../protocol.ts';
import type { Sight } from './sight.ts';

export interface Aims {
  /** Plays a boss's weakness, and goes for it when it is stunned. */
  readonly baits: boolean;
  /** How much it cares for what the crowd demands, from 0 to 1. */
  readonly showmanship: number;
}

/** It wants to be `metres` from this place. */
export type Goal = Point & { readonly metres: number; readonly pull: number };

const BEHIND_MIRROR_METRES = 2;
const BRAZIER_METRES = 5;
/** A brazier is worth a detour with this many on the bot's heels. */
const BRAZIER_FOES = 6;

const at = ({ x, y }: Point, metres: number, pull: number): Goal => ({ x, y, metres, pull });

/** How near it must be for its weapons to work. */
function fightingMetres({ weapons }: View, { cards, evolutions }: Tables): number {
  const hasRange = ({ id, arm }: WeaponView): boolean =>
    cards[id].figures.rangeMetres > 0 ||
    (isIdOf(evolutions, arm) && (evolutions[arm].gain.rangeMetres ?? 0) > 0);
  return weapons.every(hasRange) ? 5 : 2.4;
}

function nearest<Thing extends Point>(things: readonly Thing[], to: Point): Thing | undefined {
  return [...things].sort((a, b) => distance(a, to) - distance(b, to))[0];
}

/** Anchors and a mirror are plain to see, so even a novice goes to them. */
function fixtureGoal({ fixtures, hero }: View, king: KingView, { baits }: Aims): Goal | null {
  const anchors = fixtures.filter(({ kind, progress }) => kind === 'anchor' && progress < 1);
  const anchor = nearest(anchors, hero);
  if (anchor) return at(anchor, 0, baits ? 1.3 : 0.8);
  const mirror = fixtures.find(({ kind }) => kind === 'mirror');
  if (!mirror) return null;
  const beyond = BEHIND_MIRROR_METRES / Math.max(1, distance(king, mirror));
  const place = { x: mirror.x + (mirror.x - king.x) * beyond, y: mirror.y + (mirror.y - king.y) * beyond };
  return at(place, 0, baits ? 0.8 : 0.5);
}

function baitGoal({ hero }: View, king: KingView, tables: Tables): Goal | null {
  if (tables.enemies[king.kind].attack.kind !== 'pounce') return at(king, 4, 0.5);
  const scale = (tables.arena.radiusMetres * 0.7) / Math.max(1, hypot(hero.x, hero.y));
  return scale > 1.2 ? at({ x: hero.x * scale, y: hero.y * scale }, 0, 0.5) : null;
}

function demandGoal({ tour }: View, { prey }: Sight, { showmanship }: Aims): Goal | null {
  if (!tour?.demand || showmanship === 0) return null;
  const { kind, place } = tour.demand;
  const pull = showmanship * (tour.favour < 0.5 ? 1.2 : 0.9);
  if (kind === 'daring') return at(prey, place.metres - 0.4, pull);
  return at(place, { ring: 1, mark: 2, prize: 0, flags: 0, slaughter: 2 }[kind], pull);
}

function brazierGoal({ fixtures, hero }: View, { foes }: Sight): Goal | null {
  const standing = fixtures.filter(({ kind, progress }) => kind === 'brazier' && progress === 1);
  const brazier = nearest(standing, hero);
  const worthIt = brazier && foes.length >= BRAZIER_FOES && distance(brazier, hero) < BRAZIER_METRES;
  return worthIt ? at(brazier, 0, 0.6) : null;
}

export function goalOf(view: View, sight: Sight, aims: Aims, tables: Tables): Goal {
  const { king } = view;
  const { prey, prize } = sight;
  if (king && !king.armoured) return at(king, 2.6, aims.baits ? 2 : 0.6);
  const demanded = demandGoal(view, sight, aims);
  if (demanded) return demanded;
  if (prize && prize.pull > (view.fixtures.length > 0 && king ? 0.6 : 0.3)) return at(prize, 0, 0.8);
  const planned =
    (king && fixtureGoal(view, king, aims)) ??
    (king && aims.baits ? baitGoal(view, king, tables) : null) ??
    (aims.baits ? brazierGoal(view, sight) : null);
  if (planned) return planned;
  if (prize && prey.gap > 6) return at(prize, 0, 0.4);
  return at(prey, fightingMetres(view, tables), 0.35);
}
