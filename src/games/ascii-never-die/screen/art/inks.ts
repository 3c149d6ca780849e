/** The colours of the ASCII art. Green and steel are the hero's; monsters keep to the others. */
export const GREEN = '#4df08c';
export const STEEL = '#d8f4ff';
export const CYAN = '#5fd8ff';
export const BLUE = '#6f92ff';
export const GOLD = '#ffc94f';
export const EMBER = '#ff7a20';
export const RED = '#f4505e';
export const BLOOD = '#a81810';
export const PINK = '#ff86c8';
export const VIOLET = '#c078ff';
export const BONE = '#fff0d8';
export const WOOD = '#d0955a';
export const IRON = '#93a3b8';
export const LIME = '#c4e84a';
