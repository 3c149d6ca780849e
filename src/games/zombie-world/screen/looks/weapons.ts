/** How each gun and its ammo look, sound and feel. On the controller it is its mechanism's machine. */
import ak47 from 'game-icon:ak47';
import bowArrow from 'game-icon:bow-arrow';
import crossbow from 'game-icon:crossbow';
import pistolGun from 'game-icon:pistol-gun';
import winchesterRifle from 'game-icon:winchester-rifle';
import { blast, clack, knock, scrape, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { after, repeated, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { Pen } from '../../../../kit/canvas/pen.ts';
import type { Vibration } from '../../../../kit/vibration.ts';
import type { WeaponId } from '../../content/weapons.ts';
import * as art from '../art/guns.ts';
import { bowstring, crack } from '../sound/guns.ts';
import { BULLET, SHAFT } from '../sound/horde.ts';

export type Drawing = (pen: Pen) => void;

/** It leaves a tracer of this size, and its gun flashes and throws out a case. */
export interface Bullet {
  readonly kind: 'bullet';
  readonly length: number;
  readonly width: number;
}

interface WeaponLook {
  readonly icon: string;
  /** In the gunner's hands. `muzzle` is how far out its shot appears. */
  readonly held: { readonly draw: Drawing; readonly muzzle: number; readonly kickPixels: number };
  readonly shot: Bullet | { readonly kind: 'shaft'; readonly draw: Drawing };
  readonly sound: Sound;
  readonly vibration: Vibration;
  /** Its shot striking a zombie. */
  readonly impact: Sound;
  /** Its drop, and what is heard as that is taken. */
  readonly ammo: { readonly draw: Drawing; readonly rattle: Layer[] };
}

export const WEAPON_LOOKS: Record<WeaponId, WeaponLook> = {
  pistol: {
    icon: pistolGun,
    held: { draw: art.drawPistol, muzzle: 31, kickPixels: 5 },
    shot: { kind: 'bullet', length: 70, width: 1 },
    sound: {
      layers: [crack(2500, 0.5), blast(6000, 0.24), thump(420, 0.15), ...after(0.07, ...clack(1900, 0.2))],
      reverb: 0.4,
      vital: true,
    },
    vibration: 'knock',
    impact: BULLET,
    ammo: { draw: art.drawPistolAmmo, rattle: repeated(2, 0.06, ...clack(1700, 0.5)) },
  },
  bow: {
    icon: bowArrow,
    held: { draw: art.drawBow, muzzle: 30, kickPixels: 2 },
    shot: { kind: 'shaft', draw: art.drawArrow },
    sound: { layers: [bowstring(165, 0.36), ...knock(320, 0.6), whoosh(3600, 1100, 0.34, 0.6)], vital: true },
    vibration: 'knock',
    impact: SHAFT,
    ammo: { draw: art.drawQuiver, rattle: repeated(3, 0.045, ...knock(720, 0.45)) },
  },
  sniper: {
    icon: winchesterRifle,
    held: { draw: art.drawSniper, muzzle: 46, kickPixels: 9 },
    shot: { kind: 'bullet', length: 190, width: 1.35 },
    sound: {
      layers: [
        crack(1800, 0.6),
        blast(9000, 0.75),
        thump(300, 0.4),
        { wave: 'sawtooth', hertz: [3200, 300], seconds: 0.09, gain: 0.15 },
        ...after(0.26, blast(1400, 0.7, 0.3)),
      ],
      reverb: 0.9,
      varyCents: 40,
      vital: true,
    },
    vibration: 'thud',
    impact: SHAFT,
    ammo: {
      draw: art.drawSniperAmmo,
      rattle: [scrape(1400, 3000, 0.08, 0.6), ...after(0.08, ...clack(1150, 0.7))],
    },
  },
  'machine-gun': {
    icon: ak47,
    held: { draw: art.drawMachineGun, muzzle: 40, kickPixels: 3.5 },
    shot: { kind: 'bullet', length: 56, width: 0.85 },
    sound: {
      layers: [
        blast(4200, 0.15),
        { wave: 'square', hertz: [210, 70], lowpass: 1300, seconds: 0.1, gain: 0.3 },
        ...after(0.035, { wave: 'noise', bandpass: 2900, q: 5, seconds: 0.04, gain: 0.5 }),
      ],
      reverb: 0.25,
      gapSeconds: 0.03,
      vital: true,
    },
    vibration: 'tick',
    impact: BULLET,
    ammo: { draw: art.drawAmmoCan, rattle: repeated(5, 0.035, ...clack(2100, 0.35)) },
  },
  crossbow: {
    icon: crossbow,
    held: { draw: art.drawCrossbow, muzzle: 34, kickPixels: 5 },
    shot: { kind: 'shaft', draw: art.drawBolt },
    sound: {
      layers: [...clack(700), thump(340, 0.2), bowstring(98, 0.24), whoosh(2400, 600, 0.3, 0.7)],
      reverb: 0.2,
      vital: true,
    },
    vibration: 'thud',
    impact: SHAFT,
    ammo: { draw: art.drawBolts, rattle: [...knock(430, 0.6), ...after(0.07, ...clack(850, 0.5))] },
  },
};
