/** The colours that more than one picture shares. Cyan is the player's: nothing hostile wears it. */

export const BONE = '#f3e6c8';
export const STEEL = '#8f9ab0';
export const BRIGHT_STEEL = '#d5dbe8';
export const GORE = '#8a1630';
export const WOOD = '#8f6038';
export const STONE = '#a8a294';
export const BRASS = '#ffd23e';
export const COAT = '#2f9fc0';
export const CYAN = '#7fe6ff';
export const ALARM = '#ff4d42';
export const FIRELIGHT = '#ff8a30';
export const FROST = '#9fe8ff';
export const VENOM = '#a4f03c';
export const WITCHLIGHT = '#c46cff';
export const HEALTHY = '#6fe06a';
export const CREAM = '#fff6dc';
export const GUNMETAL = '#566078';
