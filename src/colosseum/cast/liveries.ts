import { GOLD } from '../../kit/three/toy-body.ts';
import { BRIGHT, DEEP, TEAL } from './palette.ts';

export interface Livery {
  readonly cloth: string;
  readonly shade: string;
  readonly plume: string;
  readonly metal: string;
  readonly trim: string;
}

/** Every look keeps some teal, which no enemy wears. */
export const LIVERIES = {
  classic: { cloth: TEAL, shade: DEEP, plume: BRIGHT, metal: '#a9bfdc', trim: GOLD },
  ivory: { cloth: '#f6f3ea', shade: '#a9c4d6', plume: BRIGHT, metal: '#eef4fb', trim: TEAL },
  obsidian: { cloth: '#2c3a58', shade: '#1b2440', plume: BRIGHT, metal: '#46527a', trim: BRIGHT },
  gold: { cloth: '#ffd04a', shade: '#e09a1f', plume: BRIGHT, metal: '#ffdf7a', trim: TEAL },
} satisfies Record<string, Livery>;

export type LiveryId = keyof typeof LIVERIES;
