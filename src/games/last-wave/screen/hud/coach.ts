/** The played tutorial: a few hints in the first wave, and a word on each enemy as it first enters. */
import { signal } from '@preact/signals';
import { Hints, type Hint } from '../../../../kit/hints.ts';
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

/** What has lately happened that a hint is about. */
type Scene = ReadonlyMap<HintId, number>;

const TOPICAL_SECONDS = 9;
const LEARNED_METRES = 3;
const topical = (id: HintId, readSeconds: number): Hint<HintId, Scene> => ({
  id,
  readSeconds,
  needed: (scene) => scene.has(id),
});

// A boss's own bar says how to beat it, and a swarm needs no word.
const INTRODUCED = ENEMY_IDS.filter((id) => enemies[id].rank !== 'swarm' && enemies[id].rank !== 'boss');

const HINTS: Hint<HintId, Scene>[] = [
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

export class Coach {
  readonly hint = signal<HintId | null>(null);
  private readonly hints = new Hints(about.id, HINTS);
  /** The seconds for which each topic stays fresh. */
  private readonly topics = new Map<HintId, number>();
  private start: View['hero'] | undefined;

  hear(events: readonly Event[]): void {
    for (const event of events) {
      if (event.type === 'dodged') this.hints.learn('dodge');
      else if (event.type === 'wound-up') this.topics.set('dodge', TOPICAL_SECONDS);
      else if (event.type === 'killed') this.topics.set('gems', TOPICAL_SECONDS);
      else if (event.type === 'chest-dropped') this.topics.set('chest', TOPICAL_SECONDS);
      else if (event.type === 'hurt' && event.by === 'volley') this.topics.set('volley', TOPICAL_SECONDS);
      else if (event.type === 'entered') this.topics.set(event.enemy, TOPICAL_SECONDS);
    }
  }

  advance({ hero, phase }: View, elapsedSeconds: number): void {
    this.start ??= hero;
    if (distance(this.start, hero) > LEARNED_METRES && this.hint.peek() === 'steer')
      this.hints.learn('steer');
    this.topics.forEach((seconds, id) => {
      if (seconds > elapsedSeconds) this.topics.set(id, seconds - elapsedSeconds);
      else this.topics.delete(id);
    });
    this.hint.value = phase === 'wave' ? this.hints.advance(this.topics, elapsedSeconds) : null;
  }

  skip(): void {
    this.hints.skipAll();
    this.hint.value = null;
  }
}
