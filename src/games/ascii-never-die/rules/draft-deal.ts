/** A Draft's bosses and offers. They follow from its seed, and an offer never holds a card that is in the hand. */
import { idsOf, itemAt } from '../../../sim/ids.ts';
import { integer, pickSeveral, seedRandom } from '../../../sim/random.ts';
import { ROLE_DECK, type RoleId, type Threat } from '../content/draft.ts';
import type { Line, Quirk, Script } from '../content/scripts.ts';
import type { Skill } from '../content/skills.ts';
import { BOSS_IDS, DRAFT_GEAR_IDS, SKILL_IDS, UNIQUE_IDS, type Tables } from '../content/tables.ts';
import type { DraftBoss, DraftCard } from '../protocol.ts';
import type { Draft, Hand } from './state-tactics.ts';

const BOSS_STREAM = 2;
const ANSWER_STREAM = 3;
const FIRST_OFFER_STREAM = 16;
const HP_STEP = 50;
const DAMAGE_STEP = 5;

const inSteps = (value: number, step: number): number => Math.max(1, Math.round(value / step)) * step;

function scriptOf(
  threat: Threat,
  hide: { hpFactor: number; quirk: Quirk } | null,
  stage: number,
  { drafting }: Tables,
): Script {
  const { hp, force } = itemAt(drafting.stages, stage);
  // What comes before the loop sets the scene, and stays as it is.
  const forced = (line: Line, place: number): Line =>
    'damage' in line && place >= threat.loopsTo
      ? { ...line, damage: inSteps(line.damage * force * drafting.bossForce, DAMAGE_STEP) }
      : line;
  return {
    hp: inSteps(hp * drafting.bossHp * threat.hpFactor * (hide?.hpFactor ?? 1), HP_STEP),
    rounds: drafting.fightRounds,
    lines: threat.lines.map(forced),
    loopsTo: threat.loopsTo,
    quirks: hide ? [...threat.quirks, hide.quirk] : threat.quirks,
  };
}

export function dealBosses(seed: number, tables: Tables): Omit<DraftBoss, 'points'>[] {
  const random = seedRandom(seed, BOSS_STREAM);
  const { stages, hidesFrom } = tables.drafting;
  const faces = pickSeveral(random, BOSS_IDS, stages.length);
  const threats = pickSeveral(random, idsOf(tables.threats), stages.length);
  const hides = pickSeveral(random, idsOf(tables.hides), stages.length);
  return BOSS_IDS.filter((id) => faces.includes(id)).map((id, stage) => {
    const threat = itemAt(threats, stage);
    const hide = stage + 1 >= hidesFrom ? itemAt(hides, stage) : null;
    return {
      id,
      threat,
      hide,
      script: scriptOf(tables.threats[threat], hide && tables.hides[hide], stage, tables),
    };
  });
}

function rolesOf(skill: Skill, { effects }: Tables): Record<Exclude<RoleId, 'gear' | 'unique'>, boolean> {
  const guard = skill.grants !== null && effects[skill.grants].taken < effects[skill.grants].dodge;
  const stops = skill.interrupts || (skill.inflicts !== null && effects[skill.inflicts].mutes);
  const stopper = skill.kind === 'control' && stops;
  const trick = (skill.kind === 'control' || skill.kind === 'buff') && !guard && !stopper;
  return {
    attack: skill.kind === 'damage',
    heal: skill.kind === 'healing',
    guard,
    stopper,
    cleanser: skill.kind === 'healing' && skill.cleanses,
    trick,
  };
}

/** The cards of a role that the hand lacks. */
function cardsOf(role: RoleId, hand: Hand, tables: Tables): DraftCard[] {
  if (role === 'gear')
    return DRAFT_GEAR_IDS.filter((id) => !hand.gear.includes(id)).map((id) => ({ kind: role, id }));
  if (role === 'unique') {
    return UNIQUE_IDS.filter((id) => !hand.uniques.includes(id)).map((id) => {
      const { scope } = tables.uniques[id];
      return {
        kind: role,
        id,
        brings: scope.by === 'skill' && !hand.skills.includes(scope.skill) ? scope.skill : null,
      };
    });
  }
  return SKILL_IDS.filter((id) => tables.skills[id].owner === null && !hand.skills.includes(id))
    .filter((id) => rolesOf(tables.skills[id], tables)[role])
    .map((id) => ({ kind: 'skill', id }));
}

/** Each boss's answer is in one of the offers before it, which may be long before. */
function answersIn(seed: number, offer: number, tables: Tables): RoleId[] {
  const random = seedRandom(seed, ANSWER_STREAM);
  const { openingPicks, picksAfterWin } = tables.drafting;
  return dealBosses(seed, tables)
    .filter((_, stage) => integer(random, 0, openingPicks + stage * picksAfterWin - 1) === offer)
    .map(({ threat }) => tables.threats[threat].answer);
}

export function dealOffer({ seed, picked, hand }: Draft, tables: Tables): DraftCard[] {
  const random = seedRandom(seed, FIRST_OFFER_STREAM + picked);
  const shuffled = <Item>(items: readonly Item[]): Item[] => pickSeveral(random, items, items.length);
  const roles = new Set([...answersIn(seed, picked, tables), ...shuffled(ROLE_DECK)]);
  const offer: DraftCard[] = [];
  for (const role of roles) {
    const isNew = (card: DraftCard): boolean => !offer.some(({ id }) => id === card.id);
    const card = shuffled(cardsOf(role, hand, tables)).find(isNew);
    if (card && offer.length < tables.drafting.offerCards) offer.push(card);
  }
  return shuffled(offer);
}
