/** Allies are white, blue and cyan. Enemies are night-dark, with bone masks and their portals' magenta. */

export const CYAN = '#4fd8ff';
export const BLUE = '#2c74dc';
export const FROST = '#f0fdff';
export const ICE = '#a4e4ff';
export const WHITE = '#fffdf8';
export const SUNLIGHT = '#ffd23e';
export const MINT = '#7bf4b5';
export const BLOOD = '#ff7a7e';
export const SKIN = '#ffcfa3';
export const LEATHER = '#c48c52';
export const STONE = '#f0e8d8';
export const STONE_LOW = '#a9a4a8';

export const MAGENTA = '#ff3d9a';
export const BLUSH = '#ffc0e0';
export const NIGHT = '#40336c';
export const DUSK = '#68549e';
export const WINE = '#a82470';
export const BONE = '#fbeee6';
export const OBSIDIAN = '#221c44';
export const RAID = '#ff6a2c';
export const WARNING = '#f0204c';

/** The traits' own. Each also has a shape, so none is told by colour alone. */
export const IRON = '#b4c0d4';
export const GALE = '#fff0a8';
export const BROOD = '#b4e83c';
export const EMBER = '#ff8a24';
export const MIST = '#d0c0ff';
export const LEECH = '#f02c48';
