/** Damage numbers, before they are drawn: hits on one enemy or one spot add up, and only so many sums show. */

export interface Blow {
  /** The enemy's. */
  id: number;
  x: number;
  y: number;
  damage: number;
  critical: boolean;
  blocked: boolean;
}

/** It is `critical` if any of its hits was, and `blocked` if all were. */
export interface Tally extends Blow {
  figures: string;
  /** Seconds since its first hit, and since its last. */
  age: number;
  idle: number;
}

const MOST_TALLIES = 10;
/** A sum takes hits for so long and no longer, or one under an aura would never leave. */
const OPEN_SECONDS = 1.2;
/** It shows for this long after its last hit. */
export const SHOWN_SECONDS = 0.6;

const shows = ({ idle }: Tally): boolean => idle < SHOWN_SECONDS;

export class Tallies {
  private readonly tallies = Array.from({ length: MOST_TALLIES }, (): Tally => {
    const blow = { id: 0, x: 0, y: 0, damage: 0, critical: false, blocked: false };
    return { ...blow, figures: '', age: 0, idle: SHOWN_SECONDS };
  });

  /** Hits within `spotMetres` of a sum are on its spot. With no room, a hit shows only in place of a smaller sum. */
  add(blow: Blow, spotMetres: number): void {
    const near = this.nearest(blow, spotMetres);
    if (near && near.age < OPEN_SECONDS) return join(near, blow);
    const tally = near ?? this.least();
    if (!near && shows(tally) && tally.damage >= blow.damage) return;
    tally.id = blow.id;
    tally.x = blow.x;
    tally.y = blow.y;
    tally.age = tally.damage = 0;
    tally.critical = false;
    tally.blocked = true;
    join(tally, blow);
  }

  /** Visits each sum that shows, and ages it. */
  advance(elapsedSeconds: number, visit: (tally: Tally) => void): void {
    for (const tally of this.tallies) {
      if (!shows(tally)) continue;
      tally.figures ||= `${Math.max(1, Math.round(tally.damage))}${tally.critical ? '!' : ''}`;
      visit(tally);
      tally.age += elapsedSeconds;
      tally.idle += elapsedSeconds;
    }
  }

  private nearest({ id, x, y }: Blow, metres: number): Tally | null {
    let nearest = null;
    for (const tally of this.tallies) {
      if (!shows(tally)) continue;
      if (tally.id === id) return tally;
      const apart = Math.hypot(tally.x - x, tally.y - y);
      if (apart >= metres) continue;
      nearest = tally;
      metres = apart;
    }
    return nearest;
  }

  /** A free place, or else the smallest sum. */
  private least(): Tally {
    return this.tallies.reduce(lesser);
  }
}

function lesser(one: Tally, other: Tally): Tally {
  return shows(one) && (!shows(other) || other.damage < one.damage) ? other : one;
}

function join(tally: Tally, { damage, critical, blocked }: Blow): void {
  tally.damage += damage;
  tally.critical ||= critical;
  tally.blocked &&= blocked;
  tally.idle = 0;
  tally.figures = '';
}
