/** The colours that more than one picture shares. Cyan is the player's: nothing hostile wears it. */

export const BONE = '#f3e6c8';
export const STEEL = '#8f9ab0';
export const BRIGHT_STEEL = '#d5dbe8';
export const GORE = '#8a1630';
export const WOOD = '#8f6038';
export const STONE = '#a8a294';
export const BRASS = '#ffd23e';
export const GOLD_GLINT = '#fff8c8';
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

/** The colours of soft light, shade and smoke in play. Each is baked ahead. */
export const HAZES = {
  shadow: '#120818',
  scorch: '#1a0e10',
  pickup: '#2fb8ff',
  muzzle: '#ffa030',
  aim: '#4fd8ff',
  gold: '#ffb820',
  aura: '#a030ff',
  bile: '#8ad020',
  flare: '#ff5040',
  blaze: '#ff5a14',
  handle: '#ff9a20',
  seated: '#ffd878',
  dial: '#b8681c',
  lens: '#ff3020',
  steam: '#e8eefc',
  trigger: '#ff4a2a',
  lightning: '#fff6b0',
  blast: '#ffc060',
  gunSmoke: '#e8e8f0',
  dust: '#c8ae88',
  soot: '#241c28',
  muzzleLamp: '#ffc880',
  towerLamp: '#e8c8a0',
  flareLamp: '#ff9a88',
  white: '#ffffff',
  tracer: '#ffb53d',
};
