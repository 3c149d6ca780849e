/** The played tutorial: a few hints in the first wave, and a word on each enemy as it first enters. */
import { TipCoach, topical, type CoachedHint } from '../../../../kit/coach.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import { keyCap } from '../../../../kit/input/keyboard.ts';
import { coachingText } from '../../../../locales/generated/last-wave/coaching.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { fill } from '../../../../locales/message.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { distance } from '../../../../sim/maths.ts';
import { about } from '../../about.ts';
import { enemies, type EnemyId } from '../../content/enemies.ts';
import { ENEMY_IDS } from '../../content/tables.ts';
import type { Event, View } from '../../protocol.ts';

export type HintId = 'steer' | 'dodge' | 'weapons' | 'gems' | 'chest' | 'volley' | EnemyId;

const TOPICAL_SECONDS = 9;
const LEARNED_METRES = 3;

// A boss's own bar says how to beat it, and a swarm needs no word.
const INTRODUCED = ENEMY_IDS.filter((id) => enemies[id].rank !== 'swarm' && enemies[id].rank !== 'boss');

const HINTS: CoachedHint<HintId, View>[] = [
  { id: 'steer', needed: () => true },
  topical('volley', 5),
  topical('chest', 5),
  { id: 'weapons', needed: () => true, readSeconds: 3.5 },
  topical('dodge', 8),
  ...INTRODUCED.map((id) => topical(id, 4.5)),
  topical('gems', 4.5),
];

export function wordsOf(id: HintId): { title?: string; words: string } {
  const text = coachingText();
  const device = inputDevice.value;
  const caps = (...actions: string[]): string => actions.map((action) => keyCap(about, action)).join(' ');
  if (id === 'steer')
    return { words: fill(text.steer[device], { keys: caps('up', 'left', 'down', 'right') }) };
  if (id === 'dodge') return { words: fill(text.dodge[device], { key: caps('dodge') }) };
  const { enemies } = contentText();
  return isIdOf(enemies, id) ? { title: enemies[id].name, words: enemies[id].blurb } : { words: text[id] };
}

export class Coach extends TipCoach<HintId, View> {
  private start: View['hero'] | undefined;

  constructor() {
    super(about.id, HINTS, TOPICAL_SECONDS);
  }

  hear(events: readonly Event[]): void {
    for (const event of events) {
      if (event.type === 'dodged') this.hints.learn('dodge');
      else if (event.type === 'wound-up') this.raise('dodge');
      else if (event.type === 'killed') this.raise('gems');
      else if (event.type === 'chest-dropped') this.raise('chest');
      else if (event.type === 'hurt' && event.by === 'volley') this.raise('volley');
      else if (event.type === 'entered') this.raise(event.enemy);
    }
  }

  protected watch({ hero }: View): void {
    this.start ??= hero;
    if (distance(this.start, hero) > LEARNED_METRES && this.hint.peek() === 'steer')
      this.hints.learn('steer');
  }

  protected isQuiet({ phase }: View): boolean {
    return phase !== 'wave';
  }
}
