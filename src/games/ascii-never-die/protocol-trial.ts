/** A trial as it is watched and reported, and the figures that a skill has in one. */
import type { Bonuses } from './content/figures.ts';
import type { ClassId } from './content/heroes.ts';
import type { Script } from './content/scripts.ts';
import type { Skill } from './content/skills.ts';
import { ROUND_SECONDS, type Tables } from './content/tables.ts';
import type { Entry } from './protocol-log.ts';
import type { Loadout } from './protocol-tactics.ts';
import type { DuelSide } from './protocol-view-arena.ts';

/** All of a hero that counts in a trial. The class says only whether a plain attack is magic. */
export interface Challenger extends Loadout {
  class: ClassId;
  /** Draft's gear. */
  bonuses: Bonuses;
}

/** What became of a rule on one turn. */
export type Standing =
  | 'fired'
  /** Its condition did not hold, or it heals and the hero was unhurt. */
  | 'idle'
  | 'cooling'
  | 'unpaid'
  /** An earlier rule fired. */
  | 'outranked';

/** What a script does that the log has no entry for. `amount` is HP, or for `drained` MP. */
export interface Remark {
  type: 'remark';
  remark:
    | 'warned'
    /** A line is skipped. */
    | 'cancelled'
    /** An interruption meets a root line. */
    | 'denied'
    | 'drained'
    /** A `reap` or a `collect` finds nothing to strike for. */
    | 'spared'
    | 'trapped'
    /** HP that a repeated blow cost the hero. */
    | 'flagged'
    | 'restored'
    | 'tolled'
    /** Damage that the quirk took off the hero's blow. */
    | 'capped'
    | 'adapted'
    | 'expired';
  amount: number;
}

export interface TrialTurn {
  actor: 'hero' | 'foe';
  round: number;
  /** The line that the foe runs in this round, counted from 0. */
  line: number;
  /** One for each rule on the hero's turn, and none on the foe's. */
  standings: Standing[];
  /** Their `foe` and `move` ids mean nothing. */
  entries: (Entry | Remark)[];
  /** How the two stand after the turn. */
  hero: DuelSide;
  foe: DuelSide;
}

/** Something that went wrong. `line` and `rule` count from 0. */
export type Finding =
  /** The line that hurt the most, by its worst blow. */
  | {
      code: 'unanswered' | 'pierced' | 'unstoppable' | 'reaped' | 'collected';
      line: number;
      round: number;
      amount: number;
    }
  /** Why a rule did not answer that blow. */
  | { code: 'cooling' | 'unpaid' | 'outranked'; rule: number; round: number }
  /** `amount` is the HP that it cost the hero, or saved the foe, over the fight. */
  | {
      code: 'trapped' | 'flagged' | 'restored' | 'repaired' | 'tolled' | 'capped' | 'adapted' | 'worn';
      amount: number;
    }
  /** `amount` is the foe's HP at the end. */
  | { code: 'expired'; amount: number }
  /** `amount` is how many turns the rule could not be paid for. */
  | { code: 'starved'; rule: number; amount: number }
  | { code: 'unused'; rule: number };

export interface Trial extends Loadout {
  script: Script;
  won: boolean;
  start: Pick<TrialTurn, 'hero' | 'foe'>;
  turns: TrialTurn[];
  /** The weightiest first. A win has none. */
  findings: Finding[];
}

export interface TrialFigures {
  mp: number;
  cooldownRounds: number;
  /** For each of its hits. */
  damage: number;
  magic: boolean;
  heals: number;
}

/** What a skill costs and does in a trial. */
export function trialFigures(
  skill: Skill,
  { class: heroClass, bonuses }: Pick<Challenger, 'class' | 'bonuses'>,
  { trials, classes }: Tables,
): TrialFigures {
  const { attack = 0, spell = 0, thrift = 0, haste = 0, healing = 0 } = bonuses;
  const magic = skill.kind === 'damage' ? skill.magic : classes[heroClass].magic;
  const blow = (share: number): number => Math.round(trials.blow * (1 + share));
  return {
    mp: Math.ceil(skill.mp * (1 - thrift)),
    cooldownRounds: Math.ceil(Math.round(skill.cooldownSeconds * (1 - haste)) / ROUND_SECONDS),
    damage: Math.round(skill.power * blow(magic ? spell : attack)),
    magic,
    heals: Math.round(skill.heals * blow(spell) * (1 + healing)),
  };
}

/** The place of the line that a script runs in a round. */
export function lineIn({ lines, loopsTo }: Script, round: number): number {
  const turn = round - 1;
  return turn < lines.length ? turn : loopsTo + ((turn - loopsTo) % (lines.length - loopsTo));
}
