/** The weapon's name, the rounds that it has loaded, and those to spare. */
import { box } from '../../../../kit/canvas/shapes.ts';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { hasMagazine, isAutomatic, isDrawn } from '../../content/weapons.ts';
import type { View } from '../../protocol.ts';
import { COUNTER } from '../layout.ts';
import { picture, type Easel } from './easel.ts';
import { AMBER, LABEL, recess } from './metal.ts';

const WINDOW = picture(-2, -2, COUNTER.width + 4, COUNTER.height + 6, (pen) => {
  recess(pen, box(0, 0, COUNTER.width, COUNTER.height, 8));
});

export function drawCounter(easel: Easel, { weapon, guns }: View): void {
  const { ammo, loaded, capacity, next } = guns[weapon];
  const shown = isDrawn(weapon) ? ammo : loaded;
  const isAtRest = next === 'crank' && ammo > 0;
  const colour = shown > 0 ? AMBER : isAtRest ? LABEL : '#ff6a58';
  easel.put(WINDOW);
  easel.write(contentText().weapons[weapon].name.toUpperCase(), 8, 12, {
    size: 11,
    colour: LABEL,
    align: 'left',
    maxWidth: 68,
  });
  easel.write(String(shown), 7, 36, { size: 33, colour, align: 'left' });
  if (isDrawn(weapon) || isAutomatic(weapon)) return;
  const end = shown > 9 ? 35 : 24;
  if (hasMagazine(weapon)) easel.write(`/${capacity}`, end, 42, { size: 15, colour: LABEL, align: 'left' });
  const y = capacity > 9 ? 26 : 42;
  easel.write(`+${ammo - loaded}`, 76, y, { size: 14, colour: '#eef1f7', align: 'right' });
}
