/** Colours are `#rrggbb`. Shadows lean violet and lights lean cream, so that no tone turns grey. */

export const INK = '#17111f';
const SHADE = '#1d1240';
const LIGHT = '#fff0c8';

function hexByte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
}

export function mix(from: string, to: string, share: number): string {
  const channel = (start: number): string => {
    const [a, b] = [parseInt(from.slice(start, start + 2), 16), parseInt(to.slice(start, start + 2), 16)];
    return hexByte(a + (b - a) * share);
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

export function darker(colour: string, share = 0.38): string {
  return mix(colour, SHADE, share);
}

export function lighter(colour: string, share = 0.45): string {
  return mix(colour, LIGHT, share);
}

export function withAlpha(colour: string, alpha: number): string {
  return colour + hexByte(alpha * 255);
}
