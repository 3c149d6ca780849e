/** The steps that work the weapon in hand, ticked as they are done. Only a sideways layout has room for it. */
import { fill, stroke } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { mechanismOf, type MechanismId, type WeaponId } from '../../content/weapons.ts';
import { GESTURES, type GunView } from '../../protocol.ts';
import type { Need, Shooter } from '../controls/shooter.ts';
import { COUNTER } from '../layout.ts';
import { picture, type Easel } from './easel.ts';
import { AMBER, LABEL, recess } from './metal.ts';

type Listed = Need | 'loose';

const STEPS: Record<MechanismId, Listed[]> = {
  magazine: ['pull-magazine', 'push-magazine', 'rack', 'fire'],
  string: ['draw', 'loose'],
  bolt: ['bolt-back', 'bolt-forward', 'fire'],
  belt: ['cool', 'recock', 'fire'],
  crank: ['crank', 'load-bolt', 'fire'],
};

/** Without the gestures that the gun's part does by itself. */
export function stepsOf(weapon: WeaponId, { steps }: GunView): Listed[] {
  const skipped: Listed[] = GESTURES.filter((gesture) => !steps.includes(gesture));
  return STEPS[mechanismOf(weapon)].filter((step) => !skipped.includes(step));
}

export function stepName(step: Listed): string {
  const { steps, needs } = playText();
  return step === 'cool' || step === 'loose' ? steps[step] : needs[step];
}

const TOP = COUNTER.height + 4;
const HEIGHT = 56;
const PITCH = 12;

const WINDOW = picture(-2, TOP - 2, COUNTER.width + 4, HEIGHT + 6, (pen) => {
  recess(pen, box(0, TOP, COUNTER.width, HEIGHT, 8));
});

const DONE = picture(6, -5, 11, 10, (pen) => stroke(pen, 'M8 0l2.5 2.5l4.5 -5', '#6fe06a', 1.6));
const DUE = picture(6, -5, 11, 10, (pen) => fill(pen, 'M8 -3.5l7 3.5l-7 3.5Z', AMBER));
const TO_COME = picture(6, -5, 11, 10, (pen) => stroke(pen, oval(11, 0, 2.4), LABEL));

/** It hangs under the counter, in the counter's units. */
export function drawChecklist(easel: Easel, { view, gun, need, tension }: Shooter): void {
  const steps = stepsOf(view.weapon, gun);
  const due = steps.indexOf(need === 'draw' && tension > 0 ? 'loose' : need);
  easel.put(WINDOW);
  steps.forEach((step, index) => {
    const y = TOP + HEIGHT / 2 + (index - (steps.length - 1) / 2) * PITCH;
    easel.put(index < due ? DONE : index === due ? DUE : TO_COME, 0, y);
    easel.write(stepName(step), 20, y, {
      size: 10,
      colour: index === due ? AMBER : LABEL,
      align: 'left',
      maxWidth: 58,
    });
  });
}
