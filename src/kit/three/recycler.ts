/** Short-lived things, made once and used again. When all are alive, the oldest gives way. */

export interface Fleeting {
  /** Seconds. It is alive while `age` is below `life`. */
  age: number;
  life: number;
}

export class Recycler<Thing extends Fleeting> {
  private readonly things: Thing[] = [];
  private next = 0;
  /** False once `advance` has found none alive. */
  private stirring = false;

  constructor(
    private readonly capacity: number,
    private readonly make: () => Thing,
  ) {}

  /** Returns a used thing: set all of its fields. */
  start(lifeSeconds: number): Thing {
    const thing = (this.things[this.next] ??= this.make());
    this.next = (this.next + 1) % this.capacity;
    this.stirring = true;
    thing.age = 0;
    thing.life = lifeSeconds;
    return thing;
  }

  /** Visits each living thing with the share of its life that it has spent, and ages it. */
  advance(elapsedSeconds: number, visit: (thing: Thing, spent: number) => void): void {
    if (!this.stirring) return;
    this.stirring = false;
    for (const thing of this.things) {
      if (thing.age >= thing.life) continue;
      this.stirring = true;
      visit(thing, thing.age / thing.life);
      thing.age += elapsedSeconds;
    }
  }

  find(test: (thing: Thing) => boolean): Thing | undefined {
    return this.things.find((thing) => thing.age < thing.life && test(thing));
  }

  clear(): void {
    for (const thing of this.things) thing.life = 0;
  }
}
