/** Who stands in the way of the next shot. */
import { aimRadians, TOWER } from '../../content/field.ts';
import type { Tables } from '../../content/tables.ts';
import { arcs, hasTrait, type WeaponId } from '../../content/weapons.ts';
import type { SeenZombie } from '../../protocol-field.ts';
import type { Hands } from '../viewport.ts';

/** Nearest first. It does not lead a target that moves. */
export function quarryOf(
  zombies: readonly SeenZombie[],
  { aim, landingPixels }: Pick<Hands, 'aim' | 'landingPixels'>,
  weapon: WeaponId,
  { shots }: Tables,
  isLobbed = arcs(weapon),
): SeenZombie[] {
  const [sin, cos] = [Math.sin(aimRadians(aim)), Math.cos(aimRadians(aim))];
  const to = isLobbed ? (landingPixels ?? -Infinity) : Infinity;
  const from = isLobbed ? to - shots.lowPixels : 0;
  const along = ({ x, y }: SeenZombie): number => (x - TOWER.x) * sin + (TOWER.y - y) * cos;
  const inLine = zombies.filter((zombie) => {
    const aside = (zombie.x - TOWER.x) * cos - (TOWER.y - zombie.y) * sin;
    const beyond = Math.max(0, from - along(zombie), along(zombie) - to);
    return Math.hypot(aside, beyond) <= zombie.radius + shots.radius;
  });
  return inLine.sort((a, b) => along(a) - along(b)).slice(0, hasTrait(weapon, 'pierces') ? Infinity : 1);
}
