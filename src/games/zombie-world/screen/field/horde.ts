/** The zombies: their shadows and warnings on the ground, their bodies, their eyes and their bars. */
import type { DisplayList } from '../../../../kit/canvas/display-list.ts';
import { glow, haze } from '../../../../kit/canvas/glow.ts';
import { fill, movePen, ramp, stroke, type Pen, type Stamper } from '../../../../kit/canvas/pen.ts';
import { box, oval, pathOf } from '../../../../kit/canvas/shapes.ts';
import { around, stamp, stampTurned, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { Interpolation, type Clock } from '../../../../kit/interpolation.ts';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { wallY } from '../../content/field.ts';
import type { Mode } from '../../content/modes.ts';
import type { Tables } from '../../content/tables.ts';
import type { ZombieId } from '../../content/zombies.ts';
import type { SeenZombie } from '../../protocol-field.ts';
import { ALARM, BRASS, HAZES, WITCHLIGHT } from '../art/palette.ts';
import { posed } from '../art/puppet.ts';
import { HOURS } from '../art/sky.ts';
import { Actor } from './actor.ts';
import { castShadow } from './backdrop.ts';
import type { Frame } from './frame.ts';
import { sketchBar } from './gauges.ts';
import type { Stock, Wash } from './stock.ts';

const RUNE_RADIUS = 80;
const CHEVRON_GAP = 24;
/** Light or shade any fainter is not drawn. */
const FAINTEST_LIGHT = 0.05;

export class Horde {
  /** Far to near. */
  actors: Actor[] = [];
  private readonly motion = new Interpolation();

  constructor(private readonly mode: Mode) {}

  find(id: number): Actor | undefined {
    return this.actors.find(({ seen }) => seen.id === id);
  }

  receive(clock: Clock, zombies: readonly SeenZombie[]): void {
    const known = new Map(this.actors.map((actor) => [actor.seen.id, actor]));
    this.motion.receive(clock, zombies);
    this.actors = zombies.map((seen) => {
      const actor = known.get(seen.id) ?? new Actor(seen, this.mode);
      actor.seen = seen;
      return actor;
    });
  }

  advance(seconds: number): void {
    for (const actor of this.actors) actor.advance(this.motion.placeOf(actor.seen), seconds);
    this.actors.sort((a, b) => a.place.y + a.seen.radius - b.place.y - b.seen.radius);
  }
}

/** The part of a puppet's own units that is above the ground. */
const ABOVE_GROUND = { left: -100, top: -160, width: 200, height: 162 };

/** Runs `draw` in the puppet's own units. What is still underground is cut off. */
function onStage(list: DisplayList, actor: Actor, draw: (pen: Stamper) => void): void {
  const { feet, scale, sunk, facing, lean, puppet } = actor;
  list.save();
  movePen(list, feet.x, feet.y, lean, scale * facing, scale);
  if (sunk > 0) {
    list.sketch(ABOVE_GROUND, null, (pen) => {
      const { left, top, width, height } = ABOVE_GROUND;
      pen.clip(pathOf(box(left, top, width, height)));
      pen.translate(0, sunk * puppet.height);
      draw(pen);
    });
  } else draw(list);
  list.restore();
}

export function drawFooting({ pen, stock, view }: Frame, actor: Actor): void {
  const { feet, scale, sunk, puppet, seen } = actor;
  if (sunk < 0.3) castShadow(pen, stock.shadow(puppet), feet.x, feet.y, scale, HOURS[view.wave]);
  haze(pen, feet.x, feet.y, seen.radius * (1.2 + sunk * 0.4), HAZES.shadow, 0.75 + sunk, 0.36);
  if (actor.has('golden')) glow(pen, actor.place.x, actor.place.y, seen.radius * 2.8, HAZES.gold, 0.55);
  if (actor.has('empowered')) glow(pen, feet.x, feet.y - 6, seen.radius * 2, WITCHLIGHT, 0.9, 0.6);
}

export function drawBody(
  { pen: list, stock, idleSeconds }: Frame,
  actor: Actor,
  shade: Wash = 'unlit',
): void {
  const { puppet, pose, lit } = actor;
  onStage(list, actor, (pen) => {
    const drawIn = (wash: Wash | null): void =>
      posed(pen, puppet, pose, (part) => stamp(pen, stock.part(part, wash)));
    if (lit > FAINTEST_LIGHT) drawIn(actor.wash);
    pen.globalAlpha = 1 - lit;
    if (lit < 1 - FAINTEST_LIGHT) drawIn(shade);
    if (!actor.has('burning')) return;
    pen.globalAlpha = 0.9;
    [-0.5, 0.55, 0].forEach((side, tongue) => {
      const y = -puppet.middle * (side === 0 ? 0.2 : 1);
      stamp(pen, stock.flame(idleSeconds * 2 + tongue / 3), side * puppet.radius, y, puppet.radius / 24);
    });
  });
}

export function drawEyes({ pen: list, stock }: Frame, actor: Actor, darkness: number): void {
  const { puppet, pose, lit } = actor;
  const heads = puppet.parts.filter(({ eyes }) => eyes);
  onStage(list, actor, (pen) => {
    pen.globalAlpha = darkness * (1 - lit * 0.7);
    posed(pen, puppet, pose, (head) => stamp(pen, stock.eyes(puppet, head)), heads);
  });
}

function drawRunes(pen: Pen): void {
  stroke(pen, oval(0, 0, RUNE_RADIUS), '#e29bff', 1.8);
  stroke(pen, oval(0, 0, RUNE_RADIUS - 8), '#e29bffaa', 3.4, [1, 9, 9, 9]);
}

const runes = (stock: Stock): Sprite => stock.picture('runes', around(RUNE_RADIUS + 2), drawRunes);
const chevron = (stock: Stock): Sprite =>
  stock.picture('chevron', around(17, 8), (pen) => stroke(pen, 'M-14 -5L0 5L14 -5', '#ffe0b8', 4));

function drawAura({ pen, stock, idleSeconds }: Frame, { place }: Actor, radius: number): void {
  glow(pen, place.x, place.y, radius * 1.2, HAZES.aura, 0.3);
  pen.globalAlpha = 0.6;
  stampTurned(pen, runes(stock), place.x, place.y, idleSeconds * 0.5, radius / RUNE_RADIUS);
  pen.globalAlpha = 1;
}

/** The lane fills toward the wall as the rammer winds up. */
export function drawChargeLane({ pen, stock, idleSeconds }: Frame, { feet, seen }: Actor): void {
  const { x, y } = feet;
  const length = wallY(x) - y;
  if (length < 10) return;
  const lane = (long: number): string => box(x - seen.radius, y, seen.radius * 2, long, 6);
  pen.sketch(around(seen.radius + 1, length / 2 + 1, x, y + length / 2), null, (ink) => {
    fill(ink, lane(length), ramp(ink, 0, y, 0, y + length, ['#ff3a2a10', '#ff3a2a60']));
    fill(ink, lane(length * (seen.doing === 'charging' ? 1 : seen.progress)), '#ff3a2a55');
    stroke(ink, lane(length), '#ff6a50aa', 1.5);
  });
  for (let along = (idleSeconds * 70) % CHEVRON_GAP; along < length - 12; along += CHEVRON_GAP) {
    pen.globalAlpha = 0.25 + (along / length) * 0.75;
    stamp(pen, chevron(stock), x, y + along + 5);
  }
  pen.globalAlpha = 1;
}

/** Warnings show on the ground, by night as by day. */
export function drawWarning(frame: Frame, actor: Actor): void {
  const { doing, type, progress, radius } = actor.seen;
  if (actor.has('hidden')) return;
  const { aura } = frame.tables.zombies[type];
  if (aura && doing !== 'rising' && doing !== 'fleeing') drawAura(frame, actor, aura.radius);
  if (doing === 'winding-up' || doing === 'charging') drawChargeLane(frame, actor);
  if (doing === 'striking' && !actor.isOfSwarm && !frame.isCrowded)
    glow(frame.pen, actor.feet.x, actor.feet.y - 8, radius * 2, ALARM, progress * 0.7, 0.5);
}

const bossName = (stock: Stock, type: ZombieId): Sprite =>
  stock.keptWords(contentText().zombies[type].name.toUpperCase(), 16, '#ffe2d0');

export function drawHealth({ pen, stock, tables, area, view }: Frame, actor: Actor): void {
  const { hp, fullHp, radius, type } = actor.seen;
  const { boss } = tables.zombies[type];
  // A Siege's boss has its bar in the HUD.
  if (boss ? view.siege : hp >= fullHp || !actor.isInSight) return;
  const { x, y } = actor.feet;
  const top = y - actor.puppet.height * actor.scale - 8;
  if (boss) {
    // Near the horizon its head is behind the HUD, so the bar goes under its feet.
    const barY = top < area.top + 90 ? y + 32 : top;
    sketchBar(pen, x, barY, 80, 7, hp / fullHp, ALARM);
    stamp(pen, bossName(stock, type), x, barY - 16);
  } else {
    sketchBar(pen, x, top, radius * 1.5, 4, hp / fullHp, actor.has('golden') ? BRASS : ALARM);
  }
}

export function bakeWarnings(stock: Stock, { zombies }: Tables): void {
  for (const picture of [runes, chevron]) picture(stock);
  for (const type of idsOf(zombies)) if (zombies[type].boss) bossName(stock, type);
}
