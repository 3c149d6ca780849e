/** An icon of game-icons.net by its name, inlined at build time. */
declare module 'game-icon:*' {
  /** SVG path data in a box of 512 by 512. It also suits `new Path2D(path)`. */
  const path: string;
  export default path;
}
