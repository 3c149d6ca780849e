/** The hero, a foe, a Daemon or an extra, as an actor. */
import { isIdOf } from '../../../../sim/ids.ts';
import type { DaemonId } from '../../content/daemons.ts';
import type { RankId } from '../../content/monsters.ts';
import { type Entry } from '../../protocol-log.ts';
import { type Remark } from '../../protocol-trial.ts';
import type { FoeId } from '../../protocol.ts';
import { BOSS_ART } from '../art/bosses.ts';
import { lookOf } from '../art/cast.ts';
import { DAEMON_ART } from '../art/daemons.ts';
import type { Extra } from '../art/extras.ts';
import { drawHero, type Outfit, type Pose } from '../art/hero.ts';
import { GOLD } from '../art/inks.ts';
import { flipped, type Drawing } from '../ascii/shapes.ts';
import { actor, type Cue, type Piece } from './pieces.ts';

/** Far enough in for any weapon to stay on the stage. */
export const HERO_COLUMN = -21;

/** Figures breathe every other beat. */
function swayAt(beat: number): number {
  return Math.floor(beat / 2) % 2;
}

export function idlePose(beat: number): Pose {
  return swayAt(beat) ? 'breathe' : 'stand';
}

/** How a hero who does these things stands, or null if none is an attack or a skill. */
export function poseFor(deeds: readonly (Entry | Remark)[]): Pose | null {
  if (deeds.some((entry) => entry.type === 'attack' && !entry.magic)) return 'strike';
  return deeds.some(({ type }) => type === 'attack' || type === 'cast') ? 'cast' : null;
}

export function heroActor(hero: {
  outfit: Outfit;
  pose: Pose;
  column?: number;
  facesLeft?: boolean;
  cue?: Cue | undefined;
}): Piece[] {
  const { outfit, pose, column = HERO_COLUMN, facesLeft, cue } = hero;
  return actor({
    name: [...Object.values(outfit), facesLeft, pose].join(),
    draw: () => (facesLeft ? flipped(drawHero(outfit, pose)) : drawHero(outfit, pose)),
    column,
    row: 2,
    halo: outfit.cloth,
    cue,
  });
}

interface Foe {
  foe: FoeId;
  beat: number;
  rank?: RankId;
  column?: number;
  cue?: Cue | undefined;
}

export function foeActor({ foe, beat, rank = 'common', column, cue }: Foe): Piece[] {
  const { colour, draw } = lookOf(foe, rank);
  const giant = isIdOf(BOSS_ART, foe);
  const sway = swayAt(beat);
  return actor({
    name: [foe, rank, sway].join(),
    draw: () => draw(sway),
    column: column ?? (giant ? 6 : 16),
    row: 4,
    halo: colour,
    cue,
    giant,
  });
}

export function daemonActor(part: Pick<Foe, 'beat' | 'column' | 'cue'> & { daemon: DaemonId }): Piece[] {
  const { daemon, beat, column = 6, cue } = part;
  const [creature, halo] = DAEMON_ART[daemon];
  const sway = swayAt(beat);
  const draw = (): Drawing => creature(halo, sway);
  return actor({ name: [daemon, sway].join(), draw, column, row: 4, halo, cue, giant: true });
}

export function extraActor(part: { name: string; extra: Extra; beat: number; column?: number }): Piece[] {
  const { name, extra, beat, column = 15 } = part;
  const sway = swayAt(beat);
  return actor({ name: `${name}/${sway}`, draw: () => extra(sway), column, row: 3, halo: GOLD });
}
