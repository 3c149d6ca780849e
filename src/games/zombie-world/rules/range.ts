/** The Range: a lesson for each weapon, on targets that stand still, with ammo that never runs out. */
import { WEAPON_IDS } from '../content/tables.ts';
import type { View } from '../protocol.ts';
import { raiseZombie } from './horde.ts';
import { ticks, type World } from './state.ts';
import { selectWeapon } from './trigger.ts';

export function currentLesson({ state, setup, tables }: World): View['lesson'] {
  const weapon = WEAPON_IDS[state.lessons];
  if (setup.mode !== 'range' || !weapon) return null;
  const needed = tables.lessons[weapon].targets.length;
  const kills = state.tally.killsByWeapon[weapon] - state.killsBeforeLesson;
  return { weapon, needed, kills: state.phase === 'wave' ? Math.min(needed, kills) : 0 };
}

export function runRange(world: World): void {
  const { state, tables } = world;
  for (const weapon of WEAPON_IDS) {
    const { startingAmmo, pack } = tables.weapons[weapon];
    state.guns[weapon].ammo = Math.max(state.guns[weapon].ammo, startingAmmo, pack);
  }
  const lesson = currentLesson(world);
  if (!lesson || (state.restTicks > 0 && --state.restTicks > 0)) return;
  const { weapon, kills, needed } = lesson;

  if (state.phase === 'rest') {
    state.phase = 'wave';
    state.killsBeforeLesson = state.tally.killsByWeapon[weapon];
    selectWeapon(world, weapon);
  }
  if (kills >= needed) {
    state.zombies = [];
    state.phase = ++state.lessons < WEAPON_IDS.length ? 'rest' : 'over';
    state.restTicks = ticks(tables.days.lessonRestSeconds);
    world.emit({ type: 'lesson-passed', weapon });
  } else if (state.zombies.length === 0) {
    const { hp, targets } = tables.lessons[weapon];
    for (const place of targets.slice(kills)) {
      const target = raiseZombie(world, tables.lessons[weapon].target, place);
      target.hp = target.fullHp = hp;
    }
  }
}
