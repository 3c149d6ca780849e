/** What the HUD shows of a view. Each reading wakes its part only when the figure on the screen changes. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { steady } from '../../../../kit/steady.ts';
import type { View } from '../../protocol.ts';

const TITLE_SECONDS = 2.6;
const inSteps = (share: number, steps: number): number => Math.floor(share * steps) / steps;

function titleOf({ phase, waveSeconds }: View): 'wave' | 'sweep' | 'won' | 'lost' | null {
  if (phase === 'choice' || (phase === 'wave' && waveSeconds > TITLE_SECONDS)) return null;
  return phase;
}

export class Readings {
  readonly view;
  readonly health = this.of(({ hero }) => ({
    hp: Math.max(0, Math.ceil(hero.hp)),
    most: Math.round(hero.maxHp),
  }));
  readonly growth = this.of(({ level, experience, picksDue }) => ({
    level,
    picksDue,
    share: inSteps(experience, 50),
  }));
  readonly gold = this.of(({ gold }) => gold);
  readonly wave = this.of(({ wave, waveId, nextWaveId }) => ({
    number: wave,
    id: waveId,
    nextId: nextWaveId,
  }));
  readonly secondsLeft = this.of(({ secondsLeft }) => secondsLeft && Math.ceil(secondsLeft));
  readonly title = this.of(titleOf);
  readonly over = this.of(({ phase }) => phase === 'won' || phase === 'lost');
  readonly dodgeCharge = this.of(({ hero }) => inSteps(hero.dodgeCharge, 24));
  readonly weapons = this.of(({ weapons }) => weapons.map(({ arm, level, ripe }) => ({ arm, level, ripe })));
  readonly offer = this.of(({ offer }) => offer);
  readonly king = this.of(({ king }) => {
    if (!king) return null;
    const { kind, phase, armoured, wallAhead } = king;
    return { kind, phase, armoured, wallAhead, share: inSteps(king.hp / king.maxHp, 300) };
  });

  constructor(first: View) {
    this.view = signal(first);
  }

  private of<Value>(read: (view: View) => Value): ReadonlySignal<Value> {
    return steady(() => read(this.view.value));
  }
}
