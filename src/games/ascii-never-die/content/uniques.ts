/** A unique changes some of the hero's rules, or the skills that they cast. It is never lost, and weighs nothing. */
import type { ConditionId } from './conditions.ts';
import type { EffectId } from './effects.ts';
import type { Skill, SkillId } from './skills.ts';

/** The rules that it changes. A `place` counts from 1. */
export type Scope =
  | { by: 'skill'; skill: SkillId }
  | { by: 'kind'; kind: Skill['kind'] }
  | { by: 'place'; place: number }
  | { by: 'when'; when: ConditionId }
  | { by: 'all' };

export interface Change {
  /** These multiply the skill's figures. */
  powerFactor: number;
  hitsFactor: number;
  healsFactor: number;
  mpFactor: number;
  cooldownFactor: number;
  /** These are added first. */
  addsPower: number;
  addsHeals: number;
  /** These take the place of the skill's own. */
  inflicts: EffectId | null;
  grants: EffectId | null;
  cleanses: boolean;
  interrupts: boolean;
  quick: boolean;
  /** A physical attack skill becomes magic, and a magic one physical. */
  flips: boolean;
}

export interface Unique extends Change {
  scope: Scope;
  /** The depth of the Stack that gives it. Null for a Daemon's prize. */
  depth: number | null;
}

export const NO_CHANGE: Change = {
  powerFactor: 1,
  hitsFactor: 1,
  healsFactor: 1,
  mpFactor: 1,
  cooldownFactor: 1,
  addsPower: 0,
  addsHeals: 0,
  inflicts: null,
  grants: null,
  cleanses: false,
  interrupts: false,
  quick: false,
  flips: false,
};

function unique(scope: Scope, change: Partial<Change>, depth: number | null = null): Unique {
  return { scope, depth, ...NO_CHANGE, ...change };
}

const ofSkill = (skill: SkillId): Scope => ({ by: 'skill', skill });
const ofKind = (kind: Skill['kind']): Scope => ({ by: 'kind', kind });
const atPlace = (place: number): Scope => ({ by: 'place', place });
const onCondition = (when: ConditionId): Scope => ({ by: 'when', when });

export const uniques = {
  'sticky-ctrl': unique(ofSkill('control-c'), { powerFactor: 2, cooldownFactor: 0.5, mpFactor: 1.5 }),
  'remind-me-later': unique(onCondition('announced'), { quick: true }),
  'honey-dipper': unique(onCondition('foe-afflicted'), { powerFactor: 1.25, addsHeals: 0.3 }),
  metronome: unique(onCondition('every-round'), { powerFactor: 1.3, healsFactor: 1.3 }),
  'cable-splitter': unique(ofKind('damage'), { hitsFactor: 2, powerFactor: 0.55, mpFactor: 1.2 }),
  'swap-file': unique(ofKind('healing'), { healsFactor: 0.75, cooldownFactor: 0.5 }),
  'log-rotator': unique(ofKind('buff'), { cleanses: true, addsHeals: 0.5 }),
  'cold-storage': unique(onCondition('foe-below'), { powerFactor: 1.5, cooldownFactor: 1.5 }),
  polyglot: unique(atPlace(3), { flips: true, powerFactor: 1.2 }),
  'pid-one': unique(atPlace(1), { mpFactor: 0, cooldownFactor: 0.8 }),

  'rubber-duck': unique(ofSkill('undo'), { healsFactor: 1.6, cleanses: true }, 5),
  'lightning-rod': unique(ofSkill('static-shock'), { powerFactor: 1.5, interrupts: true }, 10),
  'hot-aisle': unique(ofSkill('firewall'), { addsPower: 1, inflicts: 'burn' }, 15),
  'eco-mode': unique({ by: 'all' }, { mpFactor: 0.5, cooldownFactor: 0.75, powerFactor: 0.9 }, 20),
  'escape-sequence': unique(ofSkill('backslash'), { hitsFactor: 2, mpFactor: 2, inflicts: 'corrupted' }, 25),
  'nice-value': unique(ofKind('control'), { addsHeals: 0.8 }, 30),
  'dead-mans-switch': unique(onCondition('hp-below'), { grants: 'firewalled', cooldownFactor: 1.25 }, 35),
  'tail-call': unique(atPlace(5), { cooldownFactor: 0.5 }, 40),
  'background-job': unique(ofKind('healing'), { quick: true, mpFactor: 1.5 }, 45),
  overvolt: unique(ofKind('damage'), { powerFactor: 1.35, mpFactor: 1.8 }, 50),
};

export type UniqueId = keyof typeof uniques;

/** The most sockets that any life can have. */
export const MOST_SOCKETS = 4;

export const tactics = {
  /** How many uniques can be fitted at once. */
  sockets: 2,
  mostBuilds: 6,
};
