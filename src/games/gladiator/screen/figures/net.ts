import { LEATHER } from '../../../../colosseum/cast/palette.ts';
import type { Build } from '../../../../kit/three/model.ts';
import { GOLD } from '../../../../kit/three/toy-body.ts';
import { netting } from './models/weapons.ts';

/** In the air, 1.4 m across, with its mouth toward +z and a little down. */
export const thrownNet: Build = (m) =>
  m.group({ turn: [1.9, 0, 0] }, () =>
    netting(m, '.03 -.3, .25 -.24, .45 -.1, .6 .08, .7 .3', LEATHER, GOLD, 0.017),
  );
