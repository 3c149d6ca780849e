/** What a bot knows as it decides, and how it is inclined to play. */
import type { Random } from '../../../sim/random.ts';
import type { Tables } from '../content/tables.ts';
import type { Field } from '../protocol-field.ts';
import type { Layout } from '../protocol-map.ts';
import type { HeroView, View } from '../protocol-view.ts';

export interface Style {
  readonly fights: boolean;
  /** `steady` takes the sites in order, and `rush` goes straight for P3. */
  readonly march: 'steady' | 'rush' | 'never';
  readonly rebuilds: boolean;
  readonly specials: boolean;
  readonly crystals: boolean;
  /** It lets people lead, and leaves the choices that are theirs to them. */
  readonly follows: boolean;
}

export interface Scene {
  readonly tables: Tables;
  readonly layout: Layout;
  readonly style: Style;
  readonly random: Random;
  readonly view: View;
  readonly self: HeroView;
  /** The enemies and shots of the look before this one: a bot reacts as late as a person does. */
  readonly field: Field;
}

/** Within this, a hero is at a place or in a fight. */
export const NEAR_METRES = 16;

/** The people whom an ally fights beside. */
export function leadersIn({ view, style }: Scene): HeroView[] {
  if (!style.follows) return [];
  return view.heroes.filter(({ player }, seat) => seat !== view.seat && player === 'person');
}
