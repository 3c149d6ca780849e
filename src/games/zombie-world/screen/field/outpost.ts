/** The tower with its gunner, and Fortify's sentry. */
import { glow, haze } from '../../../../kit/canvas/glow.ts';
import { fill, placed, type Pen } from '../../../../kit/canvas/pen.ts';
import { around, stamp, stampTurned, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { approach } from '../../../../kit/easing.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import { FLASH_GAP_SECONDS } from '../../../../kit/jolt.ts';
import type { Point } from '../../../../sim/maths.ts';
import { alongAim, TOWER } from '../../content/field.ts';
import { WEAPON_IDS } from '../../content/tables.ts';
import { SENTRY } from '../../content/upgrades.ts';
import type { WeaponId } from '../../content/weapons.ts';
import { BRASS, HAZES } from '../art/palette.ts';
import {
  drawFlag,
  drawGunArms,
  drawGunner,
  drawRuin,
  drawSentryGun,
  drawSentryStand,
  drawTower,
  FLAG_TOP,
  SHOULDER_Y,
  TOWER_DEPTH,
} from '../art/tower.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import type { Frame } from './frame.ts';
import { LOOP_TURNS, type Stock } from './stock.ts';

const SCALE = 1.22;
const DECK = { x: TOWER.x, y: TOWER.y - 6 };
const SHOULDERS = { x: DECK.x, y: DECK.y + SHOULDER_Y * SCALE };
/** The gun is held above the place that shots leave from, so it points at their line this far out. */
export const SIGHTED_PIXELS = 150;
const FLASH_SECONDS = 0.07;
const LIGHT_FADE_SECONDS = 0.2;
const FALL_SECONDS = 1.3;

function gunRadians(aim: number): number {
  const mark = alongAim(aim, SIGHTED_PIXELS);
  return Math.atan2(mark.x - SHOULDERS.x, SHOULDERS.y - mark.y);
}

export function muzzleAt(aim: number, weapon: WeaponId): Point {
  const [radians, reach] = [gunRadians(aim), WEAPON_LOOKS[weapon].held.muzzle * SCALE];
  return { x: SHOULDERS.x + Math.sin(radians) * reach, y: SHOULDERS.y - Math.cos(radians) * reach };
}

function drawMuzzleFlash(pen: Pen): void {
  const burst = 'M0 2L-11 -5L-5 -8L-9 -19L-3 -15L0 -32L3 -15L9 -19L5 -8L11 -5Z';
  fill(pen, burst, '#ffb53d');
  placed(pen, { scale: 0.62 }, () => fill(pen, burst, '#fffbe6'));
}

const drawTowerFromFoot = (pen: Pen): void => placed(pen, { y: -TOWER_DEPTH }, () => drawTower(pen));
const drawGunnerFromHips = (pen: Pen): void => placed(pen, { y: -12 }, () => drawGunner(pen));
const tower = (stock: Stock): Sprite => stock.fitted(stock.figure(drawTowerFromFoot), SCALE);
export const gunner = (stock: Stock): Sprite => stock.figure(drawGunnerFromHips);
export const muzzleFlash = (stock: Stock): Sprite =>
  stock.picture('muzzle flash', around(12, 33), drawMuzzleFlash);
const flag = (stock: Stock, turns: number): Sprite => stock.looped('flag', turns, around(22, 16), drawFlag);
const arms = (stock: Stock, weapon: WeaponId): Sprite =>
  stock.figure((pen) => drawGunArms(pen, WEAPON_LOOKS[weapon].held.draw), `${weapon} in hand`);

export function* bakeOutpost(stock: Stock): Steps {
  tower(stock);
  muzzleFlash(stock);
  for (const turns of LOOP_TURNS) flag(stock, turns);
  for (const draw of [drawGunnerFromHips, drawSentryStand, drawSentryGun, drawRuin]) {
    yield;
    stock.figure(draw);
  }
  for (const weapon of WEAPON_IDS) {
    yield;
    arms(stock, weapon);
  }
}

export class Outpost {
  private secondsSinceLight = Infinity;
  private recoil = 0;
  private flashSeconds = 0;
  private sentry = { radians: 0, flashSeconds: 0 };
  private shudder = 0;
  private fallen = 0;

  /** From 1 at a shot down to 0. */
  get muzzleLight(): number {
    return Math.exp(-this.secondsSinceLight / LIGHT_FADE_SECONDS);
  }

  fire(kickPixels: number, flash: boolean): void {
    this.recoil = kickPixels;
    if (!flash) return;
    this.flashSeconds = FLASH_SECONDS;
    // The flame at the muzzle is small, but its light is wide, and must not strobe.
    if (this.secondsSinceLight >= FLASH_GAP_SECONDS) this.secondsSinceLight = 0;
  }

  fireSentry(radians: number, flash: boolean): void {
    this.sentry = { radians, flashSeconds: flash ? FLASH_SECONDS : 0 };
  }

  strike(): void {
    this.shudder = 1;
  }

  draw(frame: Frame, isManned: boolean): void {
    const { pen, stock, view, seconds, idleSeconds } = frame;
    this.advance(seconds, view.towerHp <= 0);
    if (view.upgrades.includes('sentry')) {
      stamp(pen, stock.figure(drawSentryStand), SENTRY.x, SENTRY.y - 6, SCALE);
      stampTurned(pen, stock.figure(drawSentryGun), SENTRY.x, SENTRY.y - 6, this.sentry.radians, SCALE);
    }
    haze(pen, DECK.x + 6, DECK.y + TOWER_DEPTH * SCALE, 70, HAZES.shadow, 0.9, 0.4);
    const drop = this.fallen ** 2;
    const x = DECK.x + Math.sin(this.shudder * 20) * this.shudder * 3;
    placed(
      pen,
      { x, y: DECK.y + drop * 30, turn: drop * 0.45, scale: SCALE, scaleY: SCALE * (1 - drop * 0.35) },
      () => {
        stamp(pen, flag(stock, idleSeconds * 1.2), FLAG_TOP.x, FLAG_TOP.y);
        stamp(pen, tower(stock), 0, TOWER_DEPTH);
        if (this.fallen === 0 && isManned) this.drawGunner(frame);
      },
    );
    if (this.fallen > 0) this.drawWreckage(frame);
  }

  /** What shows above the night's darkness. */
  drawLights({ pen, stock, view, hands }: Frame): void {
    const flash = muzzleFlash(stock);
    const muzzle = muzzleAt(hands.aim, view.weapon);
    glow(pen, muzzle.x, muzzle.y - 6, 54, HAZES.muzzle, this.muzzleLight * 0.7);
    if (this.flashSeconds > 0) stampTurned(pen, flash, muzzle.x, muzzle.y, gunRadians(hands.aim), 1.25);
    if (this.sentry.flashSeconds > 0) {
      placed(pen, { x: SENTRY.x, y: SENTRY.y - 6, turn: this.sentry.radians }, () =>
        stamp(pen, flash, 0, -24, 0.7),
      );
    }
    if (view.speedSeconds > 0)
      glow(pen, SHOULDERS.x, SHOULDERS.y, 46, BRASS, Math.min(1, view.speedSeconds) * 0.5);
  }

  private advance(seconds: number, falling: boolean): void {
    this.recoil = approach(this.recoil, 0, 0.07, seconds);
    this.secondsSinceLight += seconds;
    this.shudder = Math.max(0, this.shudder - seconds * 4);
    this.flashSeconds -= seconds;
    this.sentry.flashSeconds -= seconds;
    this.fallen = falling ? Math.min(1, this.fallen + seconds / FALL_SECONDS) : 0;
  }

  private drawWreckage({ pen, stock, idleSeconds }: Frame): void {
    const y = DECK.y + TOWER_DEPTH * SCALE;
    [-26, 24, 0].forEach((across, tongue) => {
      stamp(
        pen,
        stock.flame(idleSeconds * 1.8 + tongue / 3),
        DECK.x + across,
        y - 16,
        this.fallen * (1.3 + tongue * 0.3),
      );
    });
    stamp(pen, stock.figure(drawRuin), DECK.x, y + 4, SCALE, SCALE * this.fallen);
  }

  private drawGunner({ pen, stock, view: { weapon }, hands }: Frame): void {
    const radians = gunRadians(hands.aim);
    placed(pen, { y: SHOULDER_Y, turn: radians }, () => stamp(pen, arms(stock, weapon), 0, this.recoil));
    stampTurned(pen, gunner(stock), 0, SHOULDER_Y + 12 + this.recoil * 0.3, radians * 0.12);
  }
}
