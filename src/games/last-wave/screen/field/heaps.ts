/** Gathers pickups that are close together into heaps, each of which is drawn as one larger pickup. */

export interface Heap {
  /** These are its first member's, so that it does not jump as it grows. */
  id: number;
  x: number;
  z: number;
  age: number;
  flying: boolean;
  worth: number;
}

/** Those that lie, and those that fly, join a heap of their own sort within this distance. */
export const HEAP_METRES = 1.6;

export class Heaps {
  private readonly heaps: Heap[] = [];
  private count = 0;

  add(id: number, { x, z, age }: Pick<Heap, 'x' | 'z' | 'age'>, worth: number, flying: boolean): void {
    for (let index = 0; index < this.count; index++) {
      const heap = this.heaps[index];
      if (heap?.flying !== flying || (heap.x - x) ** 2 + (heap.z - z) ** 2 > HEAP_METRES ** 2) continue;
      heap.worth += worth;
      return;
    }
    const heap = (this.heaps[this.count++] ??= { id, x, z, age, flying, worth });
    heap.id = id;
    heap.x = x;
    heap.z = z;
    heap.age = age;
    heap.flying = flying;
    heap.worth = worth;
  }

  /** Visits each heap, and starts again for the next frame. */
  drain(visit: (heap: Heap) => void): void {
    for (let index = 0; index < this.count; index++) {
      const heap = this.heaps[index];
      if (heap) visit(heap);
    }
    this.count = 0;
  }
}
