/** A place in the arena, in metres. Y is up. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}
