/** What is heard and felt for each thing that is seen, and how tense the music is. */
import type { Cue } from '../../../../kit/audio/soundtrack.ts';
import type { Vibration } from '../../../../kit/vibration.ts';
import { isIdOf, itemAt } from '../../../../sim/ids.ts';
import { clamp } from '../../../../sim/maths.ts';
import { PAIR_IDS } from '../../content/relics.ts';
import type { Tables } from '../../content/tables.ts';
import type { Beat } from '../../protocol-script.ts';
import type { Guardian, Standing } from '../../protocol-view.ts';
import type { Moment } from '../board/audience.ts';
import { ACTS, BLOWS, HARMS, VOICES } from './fight.ts';
import {
  BLASTS,
  BROKEN,
  CLIMB_CENTS,
  HAND,
  IDOL,
  MADE,
  POPS,
  RAY,
  WINDUP,
  WINDUP_SECONDS,
} from './relics.ts';
import { REWARDS } from './rewards.ts';

/** The guardians stand to the right, and the hero to the left. */
const PAN = 0.3;
const FEW_MOVES = 5;
const TENSE_MOVES = 12;
const LEAST_WINDUP_SECONDS = 0.25;

const climbed = (step: number): number => itemAt(CLIMB_CENTS, Math.min(step, CLIMB_CENTS.length - 1));
const hurts = ({ act }: Guardian): boolean => act === 'attack' || act === 'bite';

export const BOARD_EFFECTS = [
  ...[HAND, MADE, WINDUP, BLASTS, BROKEN, IDOL, REWARDS, BLOWS],
  [RAY, ...Object.values(POPS)].map((sound) => CLIMB_CENTS.map((cents) => ({ sound, cents }))),
];
export const TOMB_EFFECTS = [VOICES, ACTS, HARMS];

export function cueOfMoment(moment: Moment): Cue | null {
  switch (moment.type) {
    case 'pop':
      return { sound: POPS[moment.relic], cents: climbed(moment.wave), vibration: 'tick' };
    case 'ray':
      return { sound: RAY, cents: climbed(moment.order % CLIMB_CENTS.length) };
    case 'made':
      return { sound: MADE[moment.special], vibration: 'knock' };
    case 'broken':
      return { sound: BROKEN[moment.obstacle] };
    case 'windup':
      if (moment.seconds < LEAST_WINDUP_SECONDS) return null;
      return { sound: WINDUP, cents: 1200 * Math.log2(WINDUP_SECONDS / moment.seconds) };
    case 'blast': {
      const vibration: Vibration = PAIR_IDS.some((pair) => pair === moment.blast) ? 'crash' : 'thud';
      return { sound: BLASTS[moment.blast], vibration };
    }
    case 'idol':
      return { sound: IDOL, vibration: 'knock' };
    case 'refuse':
      return { sound: HAND.refuse, vibration: 'knock' };
    default:
      return { sound: HAND[moment.type] };
  }
}

const GAINS = { gold: REWARDS.gold, heal: REWARDS.heal, shield: BLOWS.shield };
const CHANGES = { doom: BLOWS.doom, spread: BLOWS.spread };
/** The beats that always sound the same. */
const PLAIN = {
  'power-ready': { sound: REWARDS.ready, vibration: 'knock' },
  pushed: { sound: BLOWS.pushed, pan: PAN },
  advanced: { sound: BLOWS.step, pan: PAN },
  shuffled: { sound: BLOWS.shuffle },
  charmed: { sound: REWARDS.charmed },
  revived: { sound: REWARDS.revived, vibration: 'crash' },
  enraged: { sound: REWARDS.enraged, vibration: 'warning' },
  'room-cleared': { sound: REWARDS.cleared },
  'charm-taken': { sound: REWARDS.charm },
  bought: { sound: REWARDS.bought },
} satisfies Partial<Record<Beat['type'], Cue>>;

export function cuesOfBeat(beat: Beat, tables: Tables): Cue[] {
  switch (beat.type) {
    case 'gained':
      return isIdOf(GAINS, beat.gain) ? [{ sound: GAINS[beat.gain], pan: -PAN }] : [];
    case 'changed':
      return isIdOf(CHANGES, beat.cause) ? [{ sound: CHANGES[beat.cause] }] : [];
    case 'struck':
      return [{ sound: beat.resisted ? BLOWS.resisted : HARMS[beat.harm], pan: PAN }];
    case 'acted':
      return [{ sound: VOICES[beat.kind], pan: PAN }, { sound: ACTS[beat.act] }];
    case 'hurt':
      if (beat.damage === 0) return [{ sound: BLOWS.blocked, pan: -PAN, vibration: 'knock' }];
      return [{ sound: BLOWS.hurt, pan: -PAN, vibration: 'thud' }];
    case 'slain':
      return [
        { sound: VOICES[beat.kind], cents: -400, pan: PAN },
        tables.guardians[beat.kind].boss
          ? { sound: BLOWS.crash, vibration: 'crash' }
          : { sound: BLOWS.slain, pan: PAN },
      ];
    case 'room-entered':
      return [
        { sound: tables.doors[beat.door].boss ? BLOWS.crash : REWARDS.door },
        ...beat.guardians.map(({ kind, lane }) => ({
          sound: VOICES[kind],
          pan: PAN,
          delaySeconds: 0.3 + lane * 0.25,
        })),
      ];
    case 'turn':
      return [{ sound: beat.kept ? REWARDS.keptTurn : REWARDS.turn }];
    case 'ended':
      return [{ sound: REWARDS[beat.outcome], vibration: beat.outcome === 'won' ? 'warning' : 'collapse' }];
    default:
      return isIdOf(PLAIN, beat.type) ? [PLAIN[beat.type]] : [];
  }
}

/** Once a move is over: a blow that is due and would get through, or one of the last moves. */
export function warningOf({ tomb, movesLeft }: Standing): Cue | null {
  if (!tomb) return movesLeft && movesLeft <= FEW_MOVES ? { sound: REWARDS.fewMoves } : null;
  const isDue = tomb.guardians.some(
    (one) => hurts(one) && one.steps <= 1 && (one.act === 'bite' || one.amount > tomb.shield),
  );
  return isDue ? { sound: BLOWS.threat } : null;
}

/** From 0 to 1: in the tomb, wounds, blows that are near and the guardians' fury; elsewhere, the moves running out. */
export function dangerOf({ tomb, movesLeft }: Standing): number {
  if (!tomb) return clamp(1 - (movesLeft ?? TENSE_MOVES) / TENSE_MOVES, 0.1, 0.9);
  if (tomb.guardians.length === 0) return 0;
  const coming = tomb.guardians
    .filter(hurts)
    .reduce((sum, one) => sum + one.amount / Math.max(1, one.steps), 0);
  const wounds = 1 - tomb.hp / tomb.mostHp;
  const fury = tomb.calmMoves < 0 ? 0.25 : 0;
  return clamp(0.15 + wounds * 0.5 + coming / Math.max(1, tomb.hp + tomb.shield) + fury, 0, 1);
}
