/** The players' colours. They stand apart because the home page reads them, and needs no valley. */

/** None is near the enemy's magenta. */
export const COLOURS = { azure: '#3f8cff', gold: '#ffc23d', jade: '#3fd68a', ember: '#ff7a3d' };
export type Colour = keyof typeof COLOURS;
