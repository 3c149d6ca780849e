/** Labels each gesture, lights the one that the gun needs, and acts it out with a ghostly hand. */
import pointing from 'game-icon:pointing';
import { INK } from '../../../../kit/canvas/colour.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { letter } from '../../../../kit/canvas/lettering.ts';
import { blended, fill, placed, stroke } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import { around } from '../../../../kit/canvas/sprite.ts';
import { fontFamily } from '../../../../kit/fonts.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { clamp, lerp, TAU, type Point } from '../../../../sim/maths.ts';
import { isAutomatic } from '../../content/weapons.ts';
import { GESTURES } from '../../protocol.ts';
import { HAZES } from '../art/palette.ts';
import { ACTION_FOR, capOf } from '../controls/bindings.ts';
import { isReady, type Shooter } from '../controls/shooter.ts';
import { picture, type Easel, type Picture } from './easel.ts';
import type { Cue } from './machine.ts';
import { AMBER, EDGE, LABEL } from './metal.ts';

const DEMONSTRATION_SECONDS = 0.8;
const LABEL_SIZE = 12.5;
const WIDEST_LABEL = 72;
const CHEVRONS = 3;
const SWAP_HEAT = 60;

/** The icon points down and to the right, so it is turned until its fingertip is on the spot. */
const HAND = picture(-16, -16, 66, 60, (pen) => {
  fill(pen, oval(0, 0, 14), '#ffffff44');
  stroke(pen, oval(0, 0, 14), '#fff', 2);
  placed(pen, { x: 46, y: 40.5, turn: Math.PI, scale: 0.1 }, () => {
    stroke(pen, pointing, INK, 44);
    fill(pen, pointing, '#fff');
  });
});

const CHEVRON = picture(-8, -12, 16, 24, (pen) => {
  stroke(pen, 'M-3 -8l7 8l-7 8', INK, 6.5);
  stroke(pen, 'M-3 -8l7 8l-7 8', '#fff3cf', 3.5);
});

export function drawThumb(easel: Easel, { x, y }: Point): void {
  easel.put(HAND, x, y);
}

/** The place and heading at a share of the gesture. */
function along({ from, to = from, turnRadius }: Cue, share: number): Point & { heading: number } {
  if (turnRadius === undefined) {
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), heading };
  }
  const heading = share * TAU;
  return { x: from.x + Math.sin(heading) * turnRadius, y: from.y - Math.cos(heading) * turnRadius, heading };
}

function drawChevrons(easel: Easel, cue: Cue): void {
  for (let index = 0; index < CHEVRONS; index++) {
    const share = ((index + 0.5) / CHEVRONS + easel.seconds * (cue.to ? 1.3 : 0.6)) % 1;
    const { x, y, heading } = along(cue, share);
    blended(easel.pen, 'source-over', Math.sin(share * Math.PI), () => easel.put(CHEVRON, x, y, heading));
  }
}

function labelPicture(words: string, ground: string, colour: string): Picture {
  return {
    bounds: around(WIDEST_LABEL / 2 + 8, 11),
    draw(pen) {
      pen.font = `800 ${LABEL_SIZE}px ${fontFamily.value}`;
      const width = Math.min(WIDEST_LABEL, pen.measureText(words).width) + 12;
      const pill = box(-width / 2, -9, width, 18, 9);
      fill(pen, pill, ground);
      stroke(pen, pill, EDGE, 1.5);
      letter(pen, words, 0, 0, { size: LABEL_SIZE, colour, maxWidth: WIDEST_LABEL });
    },
  };
}

function drawLabel(easel: Easel, { need, label }: Cue, name: string, lit: boolean): void {
  const cap = capOf(ACTION_FOR[need]);
  const words = name + (cap && ` [${cap}]`);
  const firing = need === 'fire' || need === 'draw';
  const ground = lit ? (firing ? '#d63a1e' : AMBER) : '#151a28';
  const colour = lit ? (firing ? '#fff' : '#2a1604') : LABEL;
  easel.upright(label.x, label.y, () =>
    easel.putNamed(ground + words, () => labelPicture(words, ground, colour)),
  );
}

function actOut(easel: Easel, cue: Cue, tapOnly: boolean): void {
  const share = (easel.seconds / DEMONSTRATION_SECONDS) % 1;
  if (!tapOnly && cue.turnRadius) drawThumb(easel, along(cue, share));
  else if (!tapOnly && cue.to) drawThumb(easel, along(cue, clamp(share * 1.6 - 0.25, 0, 1)));
  else drawThumb(easel, { x: cue.from.x, y: cue.from.y + 8 * Math.sin(share * Math.PI) });
}

export function drawCue(easel: Easel, cue: Cue, shooter: Shooter, demonstrate: boolean): void {
  const { need, view, gun, otherUse, correctionSeconds } = shooter;
  const lit = cue.need === need;
  // A part may do a step by itself, or seal the magazine until it is empty.
  const gesture = GESTURES.find((each) => each === cue.need);
  const isSealed = gesture === 'pull-magazine' && need === 'fire';
  if (gesture && gesture !== gun.optional && (isSealed || !gun.steps.includes(gesture))) return;
  if (cue.need === 'fire' && otherUse) return drawLabel(easel, cue, playText().uses[otherUse], true);
  if (lit && need !== 'cool' && view.reloading === null) {
    const tapOnly = view.assisted && !isReady(need);
    if (!isReady(need)) {
      glow(easel.pen, cue.from.x, cue.from.y, 48, HAZES.handle, 0.4 + 0.2 * Math.sin(easel.seconds * 9));
      if (!tapOnly) drawChevrons(easel, cue);
    }
    if (demonstrate || correctionSeconds > 0) actOut(easel, cue, tapOnly);
  }
  // A barrel that never cools asks to be swapped before it locks.
  const isUrged = cue.need === gun.optional && isAutomatic(view.weapon) && view.heat >= SWAP_HEAT;
  drawLabel(easel, cue, playText().needs[cue.need], lit || isUrged);
}
