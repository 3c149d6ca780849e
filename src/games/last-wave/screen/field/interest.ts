/** On the Tour, the ground that the camera should show: the hero, a champion or a boss, and what must be reached. */
import { distance } from '../../../../sim/maths.ts';
import { enemies } from '../../content/enemies.ts';
import type { Fixture } from '../../protocol-tour.ts';
import type { View } from '../../protocol.ts';

/** A champion or a boss is at most this many of its radii tall, and so covers as much ground to its north. */
const RADII_TALL = 4.4;
const MARGIN_METRES = 1.5;

/** Whether the hero still has to go there. */
export function isWanted({ kind, progress }: Fixture): boolean {
  return kind === 'mirror' || (kind === 'anchor' && progress < 1);
}

/** Its sides are in metres from the hero. */
export class Interest {
  west = 0;
  east = 0;
  north = 0;
  south = 0;

  measure({ hero, king, fixtures, tour }: View): void {
    this.west = this.north = -MARGIN_METRES;
    this.east = this.south = MARGIN_METRES;
    if (king) {
      const { radiusMetres } = enemies[king.kind];
      this.include(king.x - hero.x, king.y - hero.y, radiusMetres + 0.5);
      this.include(king.x - hero.x, king.y - hero.y - radiusMetres * RADII_TALL, 0);
    }
    const place = tour?.demand?.place;
    if (place) this.include(place.x - hero.x, place.y - hero.y, MARGIN_METRES);
    let nearest: Fixture | null = null;
    for (const fixture of fixtures) {
      if (isWanted(fixture) && (!nearest || distance(hero, fixture) < distance(hero, nearest)))
        nearest = fixture;
    }
    if (nearest) this.include(nearest.x - hero.x, nearest.y - hero.y, MARGIN_METRES);
  }

  private include(x: number, y: number, metres: number): void {
    this.west = Math.min(this.west, x - metres);
    this.east = Math.max(this.east, x + metres);
    this.north = Math.min(this.north, y - metres);
    this.south = Math.max(this.south, y + metres);
  }
}
