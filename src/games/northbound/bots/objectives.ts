/** Where a bot should be: healing, defending, building or pushing, in that order. */
import { distance, type Point } from '../../../sim/maths.ts';
import { BASIC_TOWER } from '../content/buildings.ts';
import type { GarrisonId } from '../content/enemies.ts';
import { PORTAL_IDS } from '../content/map.ts';
import { GARRISON_IDS } from '../content/tables.ts';
import { STATUS } from '../protocol-field.ts';
import type { Site } from '../protocol-map.ts';
import { defend, rankFor } from './defence.ts';
import { warChest, wishesOf, type Wish } from './purse.ts';
import { routeTo } from './route.ts';
import { leadersIn, NEAR_METRES, type Scene } from './scene.ts';

/** `heal` and `hurry` stop for no fight on the way. Only `assault` picks one with guards. */
export type Objective =
  | { kind: 'heal' | 'hurry' | 'hold'; at: Point }
  | { kind: 'assault'; at: Site }
  | { kind: 'build'; at: Site; wish: Wish };

const ABREAST_METRES = 4;
const RETREAT_SHARE = 0.3;
const FIT_SHARE = 0.65;
const RESTED_SHARE = 0.95;
/** A bot waits at a site for mana that is this close. */
const PATIENCE_SECONDS = 12;
/** It starts no assault this soon before a wave, which would come out at its back. */
const WAVE_MARGIN_SECONDS = 22;

function heal(scene: Scene, last: Objective): Objective | null {
  const { view, layout, tables, self, field } = scene;
  const quiet = Object.values(view.sighted).every((enemies) => enemies === 0);
  const calm = quiet && field.enemies.every((enemy) => distance(enemy, self) > NEAR_METRES);
  const enough =
    last.kind === 'heal' ? RESTED_SHARE : calm && last.kind !== 'hurry' ? FIT_SHARE : RETREAT_SHARE;
  if (self.hp >= tables.hero.hp * enough) return null;
  const [spring] = PORTAL_IDS.filter((id) => view.portals[id].state === 'allied')
    .map((id) => layout.sites[id])
    .sort((a, b) => distance(a, self) - distance(b, self));
  if (!spring) return null;
  const fit = self.hp >= tables.hero.hp * FIT_SHARE;
  if (fit && (!calm || view.sites.core.alarm)) return null;
  const side = self.x < spring.x ? -1 : 1;
  return { kind: 'heal', at: { x: spring.x + (side * tables.hero.healMetres) / 2, y: spring.y + 1 } };
}

function build(scene: Scene, last: Objective): Objective | null {
  const { view, layout, self } = scene;
  const [wish] = wishesOf(scene);
  if (!wish) return null;
  const at = layout.sites[wish.site];
  if (last.kind === 'assault' && view.sites[last.at.id].health > 0 && distance(self, last.at) < NEAR_METRES)
    return null;
  const seconds = routeTo(scene, self, at).metres / scene.tables.hero.metresPerSecond;
  const soon = view.mana + view.manaPerSecond * (seconds + PATIENCE_SECONDS) >= wish.mana;
  return soon && rankFor(scene, at) === 0 ? { kind: 'build', at, wish } : null;
}

function isHeld({ view, layout }: Scene, id: GarrisonId): boolean {
  const { guards, building, health } = view.sites[id];
  return layout.sites[id].kind === 'portal' ? !building && health > 0 : guards > 0;
}

/** North of the foremost building, where a wave comes first. */
function frontLine({ view, layout, style }: Scene): Point {
  const built = layout.all.filter(
    ({ id, zone }) => view.sites[id].building && (style.march !== 'never' || zone === 'base'),
  );
  const y = Math.min(...built.map((site) => site.y));
  const abreast = view.seat - (view.heroes.length - 1) / 2;
  return { x: abreast * ABREAST_METRES, y: y - ABREAST_METRES };
}

function isReadyFor(scene: Scene, id: GarrisonId): boolean {
  const { view, tables, style } = scene;
  const margin = scene.layout.sites[id].kind === 'crystal' ? WAVE_MARGIN_SECONDS / 2 : WAVE_MARGIN_SECONDS;
  const { nextWaveIn } = view;
  const between = tables.waves.everySeconds - WAVE_MARGIN_SECONDS / 2;
  if (nextWaveIn !== null && (nextWaveIn < margin || nextWaveIn > between)) return false;
  const warded = tables.garrisons[id].ward > 0 && view.sites[id].guards > 0;
  return !warded || !style.specials || view.mana >= warChest(scene);
}

function push(scene: Scene, last: Objective): Objective {
  const { layout, style, self, field } = scene;
  const wanted = GARRISON_IDS.filter((id) => style.crystals || layout.sites[id].kind === 'portal');
  const id = wanted.find((site) => isHeld(scene, site)) ?? 'p3';
  const at = layout.sites[id];
  const leaders = leadersIn(scene).filter(({ hp }) => hp > 0);
  if (leadersIn(scene).length > 0) {
    const [leader] = leaders.sort((a, b) => a.y - b.y);
    const joined = GARRISON_IDS.find(
      (site) => isHeld(scene, site) && leader && distance(leader, layout.sites[site]) < NEAR_METRES,
    );
    if (joined) return { kind: 'assault', at: layout.sites[joined] };
    return { kind: 'hold', at: leader ? beside(scene, leader) : frontLine(scene) };
  }
  const engaged =
    last.kind === 'assault' &&
    last.at === at &&
    (distance(self, at) < NEAR_METRES ||
      field.enemies.some(({ status, action }) => status & STATUS.guard && action !== 'standing'));
  return engaged || isReadyFor(scene, id) ? { kind: 'assault', at } : { kind: 'hold', at: frontLine(scene) };
}

function beside({ view }: Scene, leader: Point): Point {
  return { x: leader.x + (view.seat % 2 === 0 ? 3 : -3), y: leader.y + 1 + view.seat };
}

/** The newest ping of another seat. */
function answerPing(scene: Scene): Objective | null {
  const { view, layout, self } = scene;
  const ping = view.pings.filter(({ seat }) => seat !== view.seat).at(-1);
  if (!ping) return null;
  const at = layout.sites[ping.site];
  const held = GARRISON_IDS.some((id) => id === ping.site && isHeld(scene, id));
  if (held) return { kind: 'assault', at };
  if (ping.kind === 'push' && wishesOf(scene).some(({ site }) => site === ping.site)) return null;
  return { kind: ping.kind === 'defend' && distance(self, at) > NEAR_METRES ? 'hurry' : 'hold', at };
}

function followLesson(scene: Scene): Objective | null {
  const { view, layout, tables } = scene;
  if (view.lesson?.id === 'travel') return { kind: 'hurry', at: layout.sites.core };
  if (view.lesson?.id === 'tower') {
    const wish = { site: 's0b', building: BASIC_TOWER, mana: tables.buildings[BASIC_TOWER].mana } as const;
    return { kind: 'build', at: layout.sites.s0b, wish };
  }
  return view.lesson?.site === null ? { kind: 'hold', at: frontLine(scene) } : null;
}

export function chooseObjective(scene: Scene, last: Objective): Objective {
  const { style, layout } = scene;
  if (style.march === 'rush') return { kind: 'assault', at: layout.sites.p3 };
  if (!style.fights) return build(scene, last) ?? { kind: 'hold', at: layout.sites.core };
  const urgent =
    followLesson(scene) ??
    heal(scene, last) ??
    answerPing(scene) ??
    defend(scene, last) ??
    build(scene, last);
  if (urgent) return urgent;
  return style.march === 'never' ? { kind: 'hold', at: frontLine(scene) } : push(scene, last);
}
