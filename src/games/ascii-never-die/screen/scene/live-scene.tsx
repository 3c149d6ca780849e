/** What the hero is doing now, acted out. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { settings } from '../../../../kit/settings.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { Side, TaskId, View } from '../../protocol.ts';
import { BOSS_ART } from '../art/bosses.ts';
import { outfitOf } from '../art/cast.ts';
import { campfire, stall } from '../art/extras.ts';
import type { Pose } from '../art/hero.ts';
import { dungeonUnder, LANDS, THE_STACK, townIn } from '../art/lands.ts';
import type { Land } from '../art/landscape.ts';
import { useDesk, type Happening } from '../desk.ts';
import { placeName, taskName } from '../fight/whereabouts.ts';
import { backdrop, type Cue } from './pieces.ts';
import { extraActor, foeActor, HERO_COLUMN, heroActor, idlePose, poseFor } from './players.ts';
import { Pops } from './pops.tsx';
import { Theatre } from './theatre.tsx';

const STILL_POSES: Partial<Record<TaskId, Pose>> = { rest: 'sit', dead: 'fallen', done: 'cheer' };
const STRIDE_COLUMNS = 2;
const DEED_BEATS = 2;
const ROWS = { usual: 35, giant: 46 };

function isWalking(task: TaskId): boolean {
  return task === 'seek' || task === 'delve' || task.startsWith('to-');
}

function poseOf(task: TaskId, happenings: readonly Happening[], beat: number): Pose {
  const still = STILL_POSES[task];
  if (still) return still;
  const deeds = happenings
    .filter((happening) => beat - happening.beat <= DEED_BEATS)
    .map(({ entry }) => entry);
  const acting = poseFor(deeds);
  if (acting) return acting;
  if (happenings.some(({ entry }) => entry.type === 'win')) return 'cheer';
  if (isWalking(task)) return beat % 2 ? 'stride' : 'pass';
  return idlePose(beat);
}

function cueFor(side: Side, latest: readonly Happening[]): Cue | undefined {
  const cues = latest.flatMap(({ entry }): Cue[] => {
    if (entry.type === 'meet' && side === 'foe') return ['enter'];
    if (entry.type !== 'attack' && entry.type !== 'hurt') return [];
    if ((entry.type === 'attack') === (side === 'hero')) return ['lunge'];
    return entry.damage > 0 ? ['flinch'] : [];
  });
  return cues.at(-1);
}

function settingOf({ region, task, delve, stack }: View): { place: string; land: Land } {
  if (stack.descent) return { place: 'descent', land: THE_STACK };
  const inTown = task.id === 'town';
  const land = delve ? dungeonUnder(LANDS[region]) : LANDS[region];
  return { place: [region, inTown, delve?.dungeon].join(), land: inTown ? townIn(land) : land };
}

function describe(view: View): string {
  const { hero, foe } = view;
  const blanks = { hero: hero.name, place: placeName(view), task: taskName(view) };
  return foe ? commonText().facing({ ...blanks, foe: foesText()[foe.id].name }) : commonText().alone(blanks);
}

export function LiveScene(): JSX.Element {
  const desk = useDesk();
  const view = desk.view.value;
  const happenings = desk.happenings.value;
  const beat = desk.beat.value;
  const moving = settings.value.reducedMotion ? 0 : beat;
  const task = view.task.id;
  const pose = poseOf(task, moving ? happenings : [], moving);
  const latest = happenings.filter((happening) => moving && beat - happening.beat <= 1);
  const walk = useRef({ beat, columns: 0 }).current;
  if (moving && walk.beat !== beat && (pose === 'stride' || pose === 'pass')) walk.columns += STRIDE_COLUMNS;
  walk.beat = beat;

  const [beaten] = happenings.flatMap(({ entry, beat: born }) =>
    entry.type === 'win' ? [{ id: entry.foe, rank: entry.rank, age: moving - born }] : [],
  );
  const foe = view.foe ?? beaten;
  const remains = beaten && beaten.age >= DEED_BEATS ? 'crumbling' : 'beaten';
  const giant = isIdOf(BOSS_ART, foe?.id);
  const inTown = task === 'town';
  const scene = [
    backdrop({
      ...settingOf(view),
      beat: moving,
      travelled: walk.columns,
    }),
    foe &&
      foeActor({
        foe: foe.id,
        rank: foe.rank,
        beat: moving,
        cue: view.foe ? cueFor('foe', latest) : remains,
      }),
    inTown && extraActor({ name: 'stall', extra: stall, beat: moving }),
    task === 'rest' && !foe && extraActor({ name: 'fire', extra: campfire, beat: moving * 2, column: 5 }),
    heroActor({
      outfit: outfitOf(view.hero, view.gear.worn.weapon?.rarity),
      pose,
      column: task === 'dead' ? -2 : HERO_COLUMN,
      cue: cueFor('hero', latest),
    }),
  ];
  return (
    <Theatre label={describe(view)} rows={giant ? ROWS.giant : ROWS.usual} scene={scene}>
      <Pops happenings={happenings} beat={moving} giant={giant} />
    </Theatre>
  );
}
