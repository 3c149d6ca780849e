/** What a gun's part shows on the field: a tether, a charged shot, and the night scope's green. */
import { INK } from '../../../../../kit/canvas/colour.ts';
import { glow } from '../../../../../kit/canvas/glow.ts';
import { fill, stroke } from '../../../../../kit/canvas/pen.ts';
import { box } from '../../../../../kit/canvas/shapes.ts';
import { spanning, stamp } from '../../../../../kit/canvas/sprite.ts';
import type { Point } from '../../../../../sim/maths.ts';
import type { PartRow } from '../../../content/parts.ts';
import type { Tables } from '../../../content/tables.ts';
import type { WeaponId } from '../../../content/weapons.ts';
import type { SeenShot } from '../../../protocol-field.ts';
import type { View } from '../../../protocol.ts';
import { ALARM, BRASS, FIRELIGHT } from '../../art/palette.ts';
import type { Frame } from '../frame.ts';
import { muzzleAt } from '../outpost.ts';
import { arcHeight } from '../shots.ts';

export function partOn({ guns }: View, { parts }: Tables, weapon: WeaponId): PartRow | null {
  const { part } = guns[weapon];
  return part && parts[part];
}

function drawCharge({ pen, stock, idleSeconds }: Frame, part: PartRow, { x, y }: Point): void {
  if (part.detonator) return glow(pen, x, y, 30, ALARM, 0.9);
  glow(pen, x, y, 30, part.hold?.ignites ? FIRELIGHT : BRASS, 0.9);
  if (part.hold?.ignites) stamp(pen, stock.flame(idleSeconds * 3), x, y + 6);
}

/** `wasPrimed` is whether its gun was primed when it last fired. */
export function drawShotsPart(frame: Frame, shot: SeenShot, at: Point, wasPrimed: boolean): void {
  const { pen, view, tables, hands } = frame;
  const part = shot.kind === 'sentry' || shot.kind === 'molotov' ? null : partOn(view, tables, shot.kind);
  if (!part) return;
  const head = { x: at.x, y: at.y - (shot.arcPixels > 0 ? arcHeight(shot.flownPixels, shot.arcPixels) : 0) };
  if (wasPrimed || part.detonator) drawCharge(frame, part, head);
  if (!part.tether) return;
  const from = muzzleAt(hands.aim, view.weapon);
  const line = `M${from.x} ${from.y}Q${(from.x + at.x) / 2} ${(from.y + at.y) / 2 + 16} ${head.x} ${head.y}`;
  pen.sketch(spanning([from, at, head], 18), null, (ink) => {
    stroke(ink, line, INK, 4);
    stroke(ink, line, '#f0d090', 2, [7, 3]);
  });
}

export function drawHeldPart(frame: Frame): void {
  const { pen, view, tables, hands, area } = frame;
  const part = partOn(view, tables, view.weapon);
  if (!part) return;
  if (view.guns[view.weapon].primed && !part.detonator)
    drawCharge(frame, part, muzzleAt(hands.aim, view.weapon));
  if (view.scoped && part.nightScope)
    pen.sketch(area, 'night scope', (ink) =>
      fill(ink, box(area.left, area.top, area.width, area.height), '#20ff6030'),
    );
}
