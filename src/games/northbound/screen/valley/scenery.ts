/** All that is built once in a zone, as one model: its landmark or its stretch's banks and props, and its side pass. */
import { dice } from '../../../../kit/canvas/dice.ts';
import type { Build, Modeller } from '../../../../kit/three/model.ts';
import { distance } from '../../../../sim/maths.ts';
import type { ZoneId } from '../../content/map.ts';
import type { Stretch } from '../../protocol-valley.ts';
import { LANDS } from './lands.ts';
import { buildPass } from './passes.ts';
import { STRETCH_LANDS } from './stretch-lands.ts';
import type { Survey } from './survey.ts';

function buildBanks(m: Modeller, { id, obstacles }: Stretch): void {
  const roll = dice(4);
  for (const { kind, from, to, radius } of obstacles) {
    if (kind !== 'bank') continue;
    m.group({ at: [from.x, 0, from.y], turn: [0, Math.atan2(to.x - from.x, to.y - from.y), 0] }, () =>
      STRETCH_LANDS[id].bank?.(m, { length: distance(from, to), radius, roll }),
    );
  }
}

/** It is built where it stands. */
export function sceneryOf(survey: Survey, zone: ZoneId): Build {
  return (m) => {
    buildPass(m, survey.layout.passes[zone]);
    const stretch = survey.layout.stretches.find((each) => each.zone === zone);
    if (stretch) buildBanks(m, stretch);
    for (const { build, x, y, scale } of survey.props.filter((prop) => prop.zone === zone))
      m.group({ at: [x, 0, y], scale }, () => build(m));
    const y = survey.landmarks.get(zone);
    if (y !== undefined)
      m.group({ at: [zone === 'expansion' ? survey.roadX(y) : 0, 0, y] }, () => LANDS[zone].landmark(m));
  };
}
