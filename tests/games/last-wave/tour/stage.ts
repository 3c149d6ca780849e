/** Scenes on the Tour. The knight's and the mage's traits would add to what is measured, so the ranger plays. */
import { hurt } from '../../../../src/games/last-wave/rules/harm.ts';
import { hurtHero } from '../../../../src/games/last-wave/rules/hero.ts';
import { Scene } from '../rules/scene.ts';

export const HP = 95;

/** The middle of the pit is bare sand. `waveId` stands in the route, with nobody entering. */
export function tour({ waveId = undefined, tuning = {}, ...setup } = {}) {
  const heroes = { ranger: { stats: { 'critical-chance': 0 } } };
  const scene = new Scene({
    mode: 'tour',
    arena: 'pit',
    hero: 'ranger',
    tuning: { heroes, ...tuning },
    ...setup,
  });
  if (waveId) scene.state.tour.route.push(waveId);
  return scene;
}

export const stat = (scene, id) => scene.view.stats[id].value;

/** What a hit of 100 takes from an enemy. */
export function hit(scene, enemy, by = 'javelin') {
  const before = enemy.hp;
  hurt(scene.world, enemy, by, 100, null);
  return before - enemy.hp;
}

/** What a blow takes from the hero, however soon after another. */
export function blow(scene, damage, from = { x: 0, y: -2 }) {
  // At tick 0 the hero counts as dodging.
  if (scene.state.tick === 0) scene.tick();
  const before = scene.hero.hp;
  scene.hero.graceUntil = 0;
  hurtHero(scene.world, 'spearman', damage, from);
  return before - scene.hero.hp;
}
