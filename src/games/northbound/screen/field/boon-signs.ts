/** What a hero's boons show all the time. Each sign follows from a perk, so a new boon has it for nothing. */
import { TAU } from '../../../../sim/maths.ts';
import type { Tables } from '../../content/tables.ts';
import type { HeroView } from '../../protocol-view.ts';
import { BLOOD, MINT, SUNLIGHT } from '../cast/palette.ts';
import { BOON_LOOKS } from '../looks/boons.ts';
import { BURSTS } from './bursts.ts';
import type { DrawnHero } from './heroes.ts';
import type { Scene } from './pictures.ts';

const ORBIT_METRES = 2.4;
const THORNS = 10;

export function drawBoonSigns(
  { floor, sprites, particles, lighting }: Scene,
  { perking }: Tables,
  hero: HeroView,
  { x, y, kit: { perks }, stride, sinceAttack }: DrawnHero,
  elapsedSeconds: number,
): void {
  const seconds = lighting.uniforms.seconds.value;
  hero.boons.forEach((boon, place) => {
    const angle = (place / hero.boons.length) * TAU + seconds * 1.1;
    sprites
      .in(BOON_LOOKS[boon].colour)
      .add('gem', x + Math.cos(angle) * ORBIT_METRES, 1, y + Math.sin(angle) * ORBIT_METRES, 0.4);
  });
  if (perks.towerSpeed > 0 || perks.buildingMendShare > 0)
    floor.in(perks.towerSpeed > 0 ? SUNLIGHT : MINT, 0.4).ring(x, y, perking.auraMetres, 0.12, 0.12);
  if (perks.stillGuard > 0 && stride < 0.5) floor.in('#8c9cc8', 1 - stride * 2).ring(x, y, 2.15, 0.42, 0.5);
  if (perks.chargedDamage > 0 && sinceAttack >= perking.chargeSeconds)
    floor.in(SUNLIGHT).swirl(x, y, 3.2, 3, seconds * 9);
  for (let thorn = 0; perks.thornShare > 0 && thorn < THORNS; thorn++) {
    const angle = (thorn / THORNS) * TAU - seconds * 0.4;
    floor
      .in('#1c9c5c')
      .streak(x + Math.cos(angle) * 1.3, y + Math.sin(angle) * 1.3, angle + Math.PI, 1.6, 0.4);
  }
  const rage = perks.woundedDamage * (1 - hero.hp / hero.maxHp);
  if (rage > 0) floor.in(BLOOD, Math.min(1, rage)).pool(x, y, 3);
  if (Math.random() < elapsedSeconds * rage * 16) particles.burst(BURSTS.rage, x, 1.6, y);
}
