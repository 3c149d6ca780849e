/** Enemies own crimson, plum and dark iron; the hero's side owns teal and white; pickups own blue and gold. */
export const CRIMSON = '#b5312f';
export const SCARLET = '#e8483a';
export const WINE = '#6f2238';
export const PLUM = '#7b3f86';
export const IRON = '#5c6282';
export const PALE_IRON = '#8890b0';
export const COAL = '#433b55';
export const BRONZE = '#d8923a';
export const SKIN = '#f0ab78';
export const TAN = '#b8744c';
export const LEATHER = '#5d3830';
export const BONE = '#f8edd4';
export const EMBER = '#ffd94a';
export const WARD = '#c653ff';
export const VENOM = '#a5e22a';

export const TEAL = '#27b5b0';
export const BRIGHT = '#5ff0de';
export const DEEP = '#157c8c';
export const CREAM = '#fbf4e4';

export const WARNING = '#ff352c';
export const FIRE = '#ff7a1c';
export const SUNLIGHT = '#ffd23e';
export const STORM = '#6fa8ff';
export const WHITE = '#ffffff';
