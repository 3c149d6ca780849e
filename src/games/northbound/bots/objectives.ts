/** Where a bot should be: healing, raising, defending, building or pushing, in that order. */
import { distance } from '../../../sim/maths.ts';
import { BASIC_TOWER } from '../content/buildings.ts';
import { frontLine, push } from './campaign.ts';
import { heal, raise } from './care.ts';
import { defend } from './defence.ts';
import { wishesOf } from './purse.ts';
import { answerRaid } from './raids.ts';
import { rankFor, secondsTo } from './route.ts';
import { isAssaulting, isHeld, NEAR_METRES, type Objective, type Scene } from './scene.ts';

/** A bot waits at a site for mana that is this close. */
const PATIENCE_SECONDS = 12;

function build(scene: Scene, last: Objective): Objective | null {
  const { view, layout } = scene;
  const [wish] = wishesOf(scene);
  if (!wish) return null;
  const at = layout.sites[wish.site];
  if (isAssaulting(scene, last)) return null;
  const soon = view.mana + view.manaPerSecond * (secondsTo(scene, at) + PATIENCE_SECONDS) >= wish.mana;
  return soon && rankFor(scene, at) === 0 ? { kind: 'build', at, wish } : null;
}

/** The newest ping of another seat. */
function answerPing(scene: Scene): Objective | null {
  const { view, layout, self } = scene;
  const ping = view.pings.filter(({ seat }) => seat !== view.seat).at(-1);
  if (!ping) return null;
  const at = layout.sites[ping.site];
  if (isHeld(scene, ping.site)) return { kind: 'assault', at };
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

/** The core comes before a raid, and a raid before any other building. */
function protect(scene: Scene, last: Objective): Objective | null {
  const defence = scene.style.defends ? defend(scene, last) : null;
  return defence && scene.view.sites.core.alarm ? defence : (answerRaid(scene, last) ?? defence);
}

export function chooseObjective(scene: Scene, last: Objective): Objective {
  const { style, layout } = scene;
  if (style.march === 'rush') return { kind: 'assault', at: layout.sites.p3 };
  if (!style.fights) return build(scene, last) ?? { kind: 'hold', at: layout.sites.core };
  const urgent =
    followLesson(scene) ??
    heal(scene, last) ??
    raise(scene) ??
    answerPing(scene) ??
    protect(scene, last) ??
    build(scene, last);
  if (urgent) return urgent;
  return style.march === 'never' ? { kind: 'hold', at: frontLine(scene) } : push(scene, last);
}
