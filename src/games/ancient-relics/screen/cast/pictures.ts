/** The scene's sprites, and the bursts that are made of them. */
import { INK } from '../../../../kit/canvas/colour.ts';
import { fill, placed, stroke } from '../../../../kit/canvas/pen.ts';
import { oval } from '../../../../kit/canvas/shapes.ts';
import { PUFF, SPARK } from '../../../../kit/three/bursts.ts';
import { inked, SIGNS } from '../../../../kit/three/inked.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { Picture } from '../../../../kit/three/sheet.ts';
import { byId, itemAt } from '../../../../sim/ids.ts';
import { ACT_IDS, type ActId } from '../../content/guardians.ts';
import { GLYPHS } from '../hud/glyphs.tsx';
import { ACT_LOOKS } from '../hud/icons.ts';
import { PICTURES } from '../looks/pictures.ts';

/** What a guardian is about to do: in a jagged red cry if it hurts, and in a round pale one if not. */
function intent(act: ActId): Picture {
  const look = ACT_LOOKS[act];
  const hurts = 'blow' in look;
  const cry =
    'M0 -45L11 -35L27 -39L30 -23L44 -15L37 -1L42 15L27 20L21 33L9 31L0 46L-9 31L-21 33L-27 20L-42 15L-37 -1L-44 -15L-30 -23L-27 -39L-11 -35Z';
  const shape = hurts ? cry : 'M0 46L-11 31A38 38 0 1 1 11 31Z';
  return (pen) => {
    stroke(pen, shape, INK, 8);
    fill(pen, shape, hurts ? '#e02c2c' : '#ffe9b0');
    placed(pen, { x: -27, y: -31, scale: 54 / (hurts ? 24 : 512) }, () =>
      hurts ? fill(pen, itemAt(GLYPHS[look.blow], 1), '#ffffff') : fill(pen, look.icon, INK),
    );
  };
}

export const CAST_PICTURES = {
  ...byId(ACT_IDS, intent),
  cross: SIGNS.cross,
  shield: SIGNS.shield,
  slash: PICTURES.slash,
  bang: PICTURES.bang,
  coin: inked(oval(0, 0, 36), ['#ffe88a', '#f0a018']),
  chip: inked('M-34 -20L6 -38L38 -4L18 34L-26 26Z', ['#ffffff', '#b8b4c8']),
  dome(pen) {
    const sheen = pen.createRadialGradient(0, 0, 26, 0, 0, 48);
    sheen.addColorStop(0, '#ffffff00');
    sheen.addColorStop(1, '#ffffff90');
    fill(pen, oval(0, 0, 48), sheen);
    stroke(pen, oval(0, 0, 48), '#ffffff', 1.6);
  },
} satisfies Record<string, Picture>;

export type CastPicture = keyof typeof CAST_PICTURES;
export type CastBurst = Burst<CastPicture>;

const FLASH = { count: 1, seconds: 0.22, growth: 1.5, upright: true };
const RISING = { count: 5, seconds: 0.6, radius: 0.17, speed: 1.8, rise: 1.8, upright: true };
const THROWN = { count: 9, seconds: 0.65, radius: 0.13, speed: 3, rise: 4.5, gravity: 15 };

export const BURSTS = {
  slash: { ...FLASH, picture: 'slash', colours: ['#fff0e0'], radius: 0.75 },
  shot: { ...FLASH, picture: 'star', colours: ['#e4f2ff'], radius: 0.65 },
  hex: { ...FLASH, picture: 'hoop', colours: ['#e08cff'], radius: 0.4, growth: 2.6, seconds: 0.32 },
  blow: { ...FLASH, picture: 'bang', colours: ['#ffe070'], radius: 0.5, seconds: 0.18 },
  guard: { ...FLASH, picture: 'shield', colours: ['#9cdcff'], radius: 0.36, seconds: 0.42 },
  glance: { ...FLASH, picture: 'shield', colours: ['#d8d4e0'], radius: 0.28, seconds: 0.42 },
  halo: { ...FLASH, picture: 'hoop', colours: ['#ffe37a'], radius: 0.5, growth: 3, seconds: 0.45 },
  sparks: { ...SPARK, colours: ['#ffffff', '#ffd76a'], speed: 6 },
  dust: { ...PUFF, count: 6, speed: 2.6, rise: 0.5, growth: 1.5, radius: 0.22, seconds: 0.45 },
  smoke: {
    ...PUFF,
    colours: ['#f4ecff', '#b8a4d8'],
    count: 8,
    speed: 4,
    rise: 0.6,
    radius: 0.55,
    seconds: 0.5,
  },
  heal: { ...RISING, picture: 'cross', colours: ['#7cf56a'] },
  venom: { ...RISING, picture: 'puff', colours: ['#a5e22a', '#5cb82c'] },
  spell: { ...RISING, picture: 'star', colours: ['#e08cff', '#9dff5a'], count: 8 },
  glints: { ...RISING, picture: 'star', colours: ['#fff6c8', '#ffd76a'], count: 8, speed: 2.6 },
  rage: { ...RISING, picture: 'flame', colours: ['#ff3a2a', '#ff9a2a'], count: 8, radius: 0.28 },
  coins: { ...THROWN, picture: 'coin', colours: ['#ffffff'] },
  chips: { ...THROWN, picture: 'chip', colours: ['#ffffff'], count: 12, radius: 0.17, speed: 5.5, rise: 5.5 },
} satisfies Record<string, CastBurst>;
