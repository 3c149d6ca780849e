/** Colours are `#rrggbb`. Shadows lean violet and lights lean cream, so that no tone turns grey. */

export const INK = '#17111f';
const SHADE = '#1d1240';
const LIGHT = '#fff0c8';

function hexByte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
}

export function mix(from: string, to: string, share: number): string {
  const start = parseInt(from.slice(1, 7), 16);
  const end = parseInt(to.slice(1, 7), 16);
  const channel = (shift: number): number => {
    const first = (start >> shift) & 255;
    return Math.round(first + (((end >> shift) & 255) - first) * share) << shift;
  };
  return `#${(channel(16) | channel(8) | channel(0)).toString(16).padStart(6, '0')}`;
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
