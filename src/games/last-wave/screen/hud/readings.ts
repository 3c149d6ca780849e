/** What the HUD shows of a view. */
import { ViewReadings } from '../../../../kit/view-readings.ts';
import type { View } from '../../protocol.ts';

const TITLE_SECONDS = 2.6;
/** After the first title, the Tour's boss is named until this long into the run. */
const HERALD_SECONDS = 9;
const inSteps = (share: number, steps: number): number => Math.floor(share * steps) / steps;

function titleOf({ phase, waveSeconds }: View): 'wave' | 'sweep' | 'won' | 'lost' | null {
  if (phase === 'choice' || (phase === 'wave' && waveSeconds > TITLE_SECONDS)) return null;
  return phase;
}

export function isHeralding({ tour, wave, waveSeconds }: View): boolean {
  return tour !== null && wave === 1 && waveSeconds < HERALD_SECONDS;
}

export class Readings extends ViewReadings<View> {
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
  readonly choosing = this.of(({ phase }) => phase === 'choice');
  readonly slots = this.of(({ slots }) => slots);
  readonly relics = this.of(({ relics }) => relics);
  readonly dodge = this.of(({ hero }) => hero.dodge);
  readonly meter = this.of(({ hero }) => hero.meter && inSteps(hero.meter, 12));
  readonly crossroads = this.of(({ tour }) => tour?.crossroads);
  readonly arena = this.of(({ tour }) => tour?.arena);
  readonly boss = this.of(({ tour }) => tour?.boss);
  readonly heralding = this.of((view) => isHeralding(view) && view.waveSeconds > TITLE_SECONDS);
  readonly prize = this.of(({ tour }) => tour?.prize);
  readonly favour = this.of(({ tour }) => inSteps(tour?.favour ?? 0, 25));
  readonly bored = this.of(({ tour, phase }) => phase === 'wave' && tour?.bored);
  readonly overtime = this.of(({ tour, phase }) => phase === 'wave' && tour?.overtime);
  readonly demand = this.of(({ tour }) => {
    if (!tour?.demand) return null;
    const { kind, reached, goal, secondsLeft } = tour.demand;
    return { kind, goal, reached: inSteps(reached, 4), secondsLeft: Math.ceil(secondsLeft) };
  });
  readonly king = this.of(({ king }) => {
    if (!king) return null;
    const { kind, phase, phases, armoured, wallAhead } = king;
    return { kind, phase, phases, armoured, wallAhead, share: inSteps(king.hp / king.maxHp, 300) };
  });
}
