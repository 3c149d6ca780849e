/** The survivors at their posts: their guns, the gesture of a skill, and their peril. */
import { glow } from '../../../../../kit/canvas/glow.ts';
import { stamp, stampTurned, type Sprite } from '../../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import { settings } from '../../../../../kit/settings.ts';
import { fieldText } from '../../../../../locales/generated/zombie-world/field.ts';
import { idsOf } from '../../../../../sim/ids.ts';
import type { Point } from '../../../../../sim/maths.ts';
import { TOWER } from '../../../content/field.ts';
import { postOf, type SurvivorId } from '../../../content/survivors.ts';
import type { SurvivorView } from '../../../protocol-siege.ts';
import { ALARM, BRASS, CREAM, HAZES } from '../../art/palette.ts';
import { drawCarbine, drawPerson, drawPinned } from '../../art/survivors.ts';
import { SURVIVOR_LOOKS } from '../../looks/survivors.ts';
import type { Frame } from '../frame.ts';
import { muzzleFlash } from '../outpost.ts';
import type { Stock } from '../stock.ts';
import { drawRing } from './signs.ts';

const SHOT_SECONDS = 0.16;
const GESTURE_SECONDS = 0.6;
/** Where those without a post stand, beside the tower. */
const SHELTER_PIXELS = [-54, 54, -78, 78];

export const standing = (stock: Stock, id: SurvivorId): Sprite =>
  stock.fitted(stock.figure((pen) => drawPerson(pen, SURVIVOR_LOOKS[id].person), `${id} standing`));
const pinned = (stock: Stock, id: SurvivorId): Sprite =>
  stock.figure((pen) => drawPinned(pen, SURVIVOR_LOOKS[id].person), `${id} pinned`);
const carbine = (stock: Stock, id: SurvivorId): Sprite =>
  stock.figure((pen) => drawCarbine(pen, SURVIVOR_LOOKS[id].barrelPixels), `${id}'s gun`);
const cry = (stock: Stock): Sprite => stock.keptWords(fieldText().help, 17, CREAM);

/** `rank` is their place in the crew. */
export function feetOf(segment: number | null, rank = 0): Point {
  if (segment === null) return { x: TOWER.x + (SHELTER_PIXELS[rank] ?? 0), y: TOWER.y - 4 };
  const { x, y } = postOf(segment);
  return { x, y: y + 12 };
}

export class Crew {
  private seconds = 0;
  private readonly firedAt = new Map<SurvivorId, number>();
  private readonly helpedAt = new Map<SurvivorId, number>();

  fire(id: SurvivorId): void {
    this.firedAt.set(id, this.seconds);
  }

  help(id: SurvivorId): void {
    this.helpedAt.set(id, this.seconds);
  }

  draw(frame: Frame, crew: readonly SurvivorView[]): void {
    this.seconds += frame.seconds;
    crew.forEach((survivor, rank) => {
      if (survivor.peril === null) this.drawAtPost(frame, survivor, feetOf(survivor.segment, rank));
    });
  }

  /** These go over the horde, which pours through the very place where they lie. */
  drawPinned(frame: Frame, crew: readonly SurvivorView[]): void {
    for (const { id, segment, peril } of crew)
      if (peril !== null) this.drawInPeril(frame, id, feetOf(segment), peril);
  }

  private drawAtPost({ pen, stock }: Frame, { id, segment, radians }: SurvivorView, { x, y }: Point): void {
    const { person, barrelPixels } = SURVIVOR_LOOKS[id];
    const kick = Math.max(0, 1 - (this.seconds - (this.firedAt.get(id) ?? -Infinity)) / SHOT_SECONDS);
    const gesture = Math.min(1, (this.seconds - (this.helpedAt.get(id) ?? -Infinity)) / GESTURE_SECONDS);
    const raised = gesture < 1 ? Math.sin(gesture * Math.PI) : 0;
    const side = radians < 0 ? -1 : 1;
    const [handX, handY] = [x + side * (person.build + 6), y - 20 + kick * 4];
    if (segment !== null) stampTurned(pen, carbine(stock, id), handX, handY, radians);
    stamp(pen, standing(stock, id), x, y + kick * 2 - raised * 4);
    const swing = side * raised * (Math.sin(gesture * 12) * 0.5 - 0.3);
    stampTurned(
      pen,
      stock.figure(person.tool),
      x - side * (person.build + 6 + raised * 5),
      y - 8 - raised * 24,
      swing,
      0.8 + raised * 0.5,
    );
    if (kick < 0.5 || !settings.value.flashes) return;
    const [muzzleX, muzzleY] = [
      handX + Math.sin(radians) * barrelPixels,
      handY - Math.cos(radians) * barrelPixels,
    ];
    glow(pen, muzzleX, muzzleY, 26, HAZES.muzzle, 0.7);
    stampTurned(pen, muzzleFlash(stock), muzzleX, muzzleY, radians, 0.65);
  }

  /** They lie above the breach's own sign, and their cry is above them, where the tray cannot hide it. */
  private drawInPeril(frame: Frame, id: SurvivorId, { x, y }: Point, peril: number): void {
    const { pen, stock, idleSeconds } = frame;
    glow(pen, x, y - 20, 56, ALARM, 0.55);
    stampTurned(pen, pinned(stock, id), x, y - 10, Math.sin(idleSeconds * 8) * 0.1);
    drawRing(frame, { x, y: y - 22 }, 28, peril, peril > 0.4 ? BRASS : ALARM);
    stamp(pen, cry(stock), x, y - 66 + Math.sin(idleSeconds * 8) * 2);
  }
}

export function* bakeCrew(stock: Stock): Steps {
  for (const id of idsOf(SURVIVOR_LOOKS)) {
    for (const picture of [standing, pinned, carbine]) {
      picture(stock, id);
      yield;
    }
    stock.figure(SURVIVOR_LOOKS[id].person.tool);
  }
  cry(stock);
}
