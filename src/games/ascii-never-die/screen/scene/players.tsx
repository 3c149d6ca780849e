/** The hero, a foe or an extra, as an actor. */
import type { JSX } from 'preact';
import { isIdOf } from '../../../../sim/ids.ts';
import type { RankId } from '../../content/monsters.ts';
import type { FoeId } from '../../protocol.ts';
import { BOSS_ART } from '../art/bosses.ts';
import { lookOf } from '../art/cast.ts';
import type { Extra } from '../art/extras.ts';
import { drawHero, type Outfit, type Pose } from '../art/hero.ts';
import { GOLD } from '../art/inks.ts';
import { flipped } from '../ascii/shapes.ts';
import { Actor, type Cue } from './theatre.tsx';

/** Far enough in for any weapon to stay on the stage. */
export const HERO_COLUMN = -21;

/** Figures breathe every other beat. */
function swayAt(beat: number): number {
  return Math.floor(beat / 2) % 2;
}

export function idlePose(beat: number): Pose {
  return swayAt(beat) ? 'breathe' : 'stand';
}

export function HeroActor(props: {
  outfit: Outfit;
  pose: Pose;
  column?: number;
  facesLeft?: boolean;
  cue?: Cue | undefined;
}): JSX.Element {
  const { outfit, pose, column = HERO_COLUMN, facesLeft, cue } = props;
  const name = [...Object.values(outfit), facesLeft].join();
  return (
    <Actor
      name={name}
      frame={pose}
      draw={(frame) => (facesLeft ? flipped(drawHero(outfit, frame)) : drawHero(outfit, frame))}
      column={column}
      row={2}
      halo={outfit.cloth}
      cue={cue}
    />
  );
}

interface FoeProps {
  foe: FoeId;
  beat: number;
  rank?: RankId;
  column?: number;

  cue?: Cue | undefined;
}

export function FoeActor({ foe, beat, rank = 'common', column, cue }: FoeProps): JSX.Element {
  const { colour, draw } = lookOf(foe, rank);
  const giant = isIdOf(BOSS_ART, foe);

  return (
    <Actor
      name={`${foe}${rank}`}
      frame={swayAt(beat)}
      draw={draw}
      column={column ?? (giant ? 6 : 16)}
      row={4}
      halo={colour}
      cue={cue}
      class={giant ? 'giant' : ''}
    />
  );
}

export function ExtraActor(props: {
  name: string;
  extra: Extra;
  beat: number;
  column?: number;
}): JSX.Element {
  const { name, extra, beat, column = 15 } = props;
  return <Actor name={name} frame={swayAt(beat)} draw={extra} column={column} row={3} halo={GOLD} />;
}
