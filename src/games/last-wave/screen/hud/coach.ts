/** The played tutorial: a few hints in the first wave, and a word on each new thing as it first comes. */
import { TipCoach, topical, type CoachedHint } from '../../../../kit/coach.ts';
import { controlCap } from '../../../../kit/input/bindings.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import { coachingText } from '../../../../locales/generated/last-wave/coaching.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { fill } from '../../../../locales/message.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { distance } from '../../../../sim/maths.ts';
import { about } from '../../about.ts';
import type { ArenaId } from '../../content/arenas.ts';
import { feats } from '../../content/career.ts';
import type { DemandId } from '../../content/crowd.ts';
import { enemies, type EnemyId } from '../../content/enemies.ts';
import type { HeroId } from '../../content/heroes.ts';
import { ARENA_IDS, DEMAND_IDS, ENEMY_IDS, HERO_IDS, type Tables } from '../../content/tables.ts';
import type { Event, View } from '../../protocol.ts';
import { heroWords } from '../../text/cards.ts';
import { arenaWords, demandWords } from '../../text/tour.ts';
import { isHeralding } from './readings.ts';

type Plain = 'weapons' | 'gems' | 'chest' | 'volley' | 'bored' | 'favour' | 'prize';
type Introduction = `hero-${HeroId}` | `arena-${ArenaId}` | `demand-${DemandId}`;
export type HintId = 'steer' | 'dodge' | Plain | Introduction | EnemyId;

const TOPICAL_SECONDS = 9;
const LEARNED_METRES = 3;

// A boss's own bar says how to beat it, and a swarm needs no word.
const INTRODUCED = ENEMY_IDS.filter((id) => enemies[id].rank !== 'swarm' && enemies[id].rank !== 'boss');

// The heroes that a newcomer has need no more than the first tips.
const UNLOCKED_HEROES = HERO_IDS.filter((id) => isIdOf(feats, `hero:${id}`));

type WaveHint = CoachedHint<HintId, View>;

const hintsFor = (hero: HeroId): WaveHint[] => [
  { id: 'steer', needed: () => true },
  ...DEMAND_IDS.map((id): WaveHint => ({
    id: `demand-${id}`,
    needed: ({ view }) => view.tour?.demand?.kind === id,
    readSeconds: 3.5,
  })),
  topical('bored', 5),
  topical('volley', 5),
  topical('chest', 5),
  { id: 'weapons', needed: () => true, readSeconds: 3.5 },
  topical('dodge', 8),
  ...UNLOCKED_HEROES.map((id): WaveHint => ({ id: `hero-${id}`, needed: () => id === hero, readSeconds: 7 })),
  ...ARENA_IDS.map((id): WaveHint => ({
    id: `arena-${id}`,
    needed: ({ view }) => view.tour?.arena === id,
    readSeconds: 6,
  })),
  topical('favour', 4.5),
  ...INTRODUCED.map((id) => topical(id, 4.5)),
  topical('gems', 4.5),
  topical('prize', 3.5),
];

function introductionOf(id: HintId, tables: Tables): { name: string; blurb: string } | undefined {
  const { enemies } = contentText();
  if (isIdOf(enemies, id)) return enemies[id];
  const hero = HERO_IDS.find((each) => id === `hero-${each}`);
  const arena = ARENA_IDS.find((each) => id === `arena-${each}`);
  const demand = DEMAND_IDS.find((each) => id === `demand-${each}`);
  if (hero) return heroWords(hero, tables);
  return arena ? arenaWords(arena, tables) : demand && demandWords(demand, tables);
}

export function wordsOf(id: HintId, tables: Tables): { title?: string | undefined; words: string } {
  const text = coachingText();
  const device = inputDevice.value;
  const caps = (...actions: string[]): string => actions.map((action) => controlCap(about, action)).join(' ');
  if (id === 'steer')
    return { words: fill(text.steer[device], { keys: caps('up', 'left', 'down', 'right') }) };
  if (id === 'dodge') return { words: fill(text.dodge[device], { key: caps('dodge') }) };
  if (isIdOf(text, id)) return { words: text[id] };
  const { name, blurb = '' } = introductionOf(id, tables) ?? {};
  // A demand's name stands just above its tip.
  return { title: id.startsWith('demand-') ? undefined : name, words: blurb };
}

export class Coach extends TipCoach<HintId, View> {
  /** A newcomer's first seconds belong to the first tips. The gates name the boss soon enough. */
  readonly namesBoss = this.hints.knows('weapons');
  private start: View['hero'] | undefined;

  constructor(hero: HeroId) {
    super(about.id, hintsFor(hero), TOPICAL_SECONDS);
  }

  hear(events: readonly Event[], { hero, tour }: View): void {
    for (const event of events) {
      if (event.type === 'dodged') this.hints.learn('dodge');
      else if (event.type === 'wound-up' && hero.dodge === 'roll') this.raise('dodge');
      else if (event.type === 'killed') this.raise('gems');
      else if (event.type === 'chest-dropped') this.raise('chest');
      else if (event.type === 'hurt' && event.by === 'volley' && !tour?.bored) this.raise('volley');
      else if (event.type === 'crowd-bored') this.raise('bored');
      else if (event.type === 'demand-met') this.raise('favour');
      else if (event.type === 'wave-started' && tour?.prize) this.raise('prize');
      else if (event.type === 'entered') this.raise(event.enemy);
    }
  }

  protected watch({ hero }: View): void {
    this.start ??= hero;
    if (distance(this.start, hero) > LEARNED_METRES && this.hint.peek() === 'steer')
      this.hints.learn('steer');
  }

  protected isQuiet(view: View): boolean {
    return view.phase !== 'wave' || (this.namesBoss && isHeralding(view));
  }
}
