/** The hero's turn: the first rule that fires, or a potion, or a try at fleeing, or a plain attack. */
import { itemAt } from '../../../sim/ids.ts';
import { chance } from '../../../sim/random.ts';
import type { Skill } from '../content/skills.ts';
import type { SkillRule } from '../protocol.ts';
import { strike } from './blows.ts';
import { answersMove } from './conditions.ts';
import { bearEffects, cleanse, grant, inflict, powerOf, wearOff } from './effects.ts';
import { note } from './log.ts';
import { cooldownSeconds, healingOf, isMagic, mpCost, rankPower, skillAt, standingOf } from './skills.ts';
import type { Fight, Ring } from './state.ts';
import { heal, restoreMp } from './vitals.ts';

function interrupt(ring: Ring, fight: Fight): void {
  if (fight.announced === null || chance(ring.state.random, fight.body.sheet.tenacity)) return;
  note(ring, { type: 'interrupt', foe: fight.foe.id, move: fight.announced });
  fight.announced = null;
}

function cast(ring: Ring, fight: Fight, rule: SkillRule, place: number, skill: Skill): void {
  const { state, tables } = ring;
  const { body } = state;
  const known = state.hero.skills[rule.skill];
  if (!known) return;
  body.mp -= mpCost(ring, skill, known.rank);
  known.readyAt = state.seconds + cooldownSeconds(skill, body.sheet);
  known.casts++;
  note(ring, { type: 'cast', skill: rule.skill, rule: place, when: rule.when });

  if (skill.cleanses) cleanse(body, tables);
  if (skill.heals > 0) {
    note(ring, {
      type: 'heal',
      foe: fight.foe.id,
      who: 'hero',
      amount: heal(body, healingOf(ring, skill, known.rank)),
    });
  }
  if (skill.grants) grant(ring, fight, body, skill.grants);
  if (skill.power === 0) return;
  const power = skill.power * rankPower(known.rank, tables);
  const blows = { power, hits: skill.hits, magic: isMagic(ring, skill), skill: rule.skill, move: null };
  if (strike(ring, fight, body, fight.body, blows) === 0) return;
  if (skill.inflicts) inflict(ring, fight, body, fight.body, skill.inflicts);
  if (skill.interrupts) interrupt(ring, fight);
}

function attack(ring: Ring, fight: Fight): void {
  const { body, hero, random } = ring.state;
  const { echo, heckle } = body.sheet;
  const hits = echo > 0 && chance(random, echo) ? 2 : 1;
  const { magic } = ring.tables.classes[hero.class];
  // Only the life that is under a kernel is bound by it: a duel's hero has no `boot`.
  const power = hero.boot ? ring.tables.life.plainPower : 1;
  if (power === 0) return note(ring, { type: 'wait' });
  const damage = strike(ring, fight, body, fight.body, { power, hits, magic, skill: null, move: null });
  if (damage > 0 && heckle > 0 && chance(random, heckle)) inflict(ring, fight, body, fight.body, 'garbled');
}

function follow(ring: Ring, fight: Fight, rule: SkillRule, place: number): void {
  const skill = skillAt(ring, rule, place);
  cast(ring, fight, rule, place, skill);
  if (skill.quick && fight.body.hp > 0) attack(ring, fight);
}

function flee(ring: Ring, fight: Fight): void {
  const escaped = chance(ring.state.random, ring.state.body.sheet.flee);
  if (escaped) fight.escaped = 'hero';
  else fight.troubles.failedFlees++;
  note(ring, { type: 'flee', foe: fight.foe.id, who: 'hero', escaped });
}

function execute(ring: Ring, fight: Fight): void {
  const { hp, sheet } = fight.body;
  if (hp === 0 || fight.foe.rank === 'boss' || hp >= sheet.maxHp * ring.state.body.sheet.execute) return;
  note(ring, { type: 'trait', foe: fight.foe.id, figure: 'execute', amount: hp });
  fight.body.hp = 0;
}

/** Nobody runs from a foe that one more blow would finish. */
function wantsToFlee({ state }: Ring, fight: Fight, fleeBelow: number): boolean {
  const { body } = state;
  return body.hp < body.sheet.maxHp * fleeBelow && fight.body.hp > powerOf(body);
}

/** The place of the rule that fires, or null. A hero who wants to flee stops only to heal. */
export function firingRule(
  ring: Ring,
  fight: Fight,
  fleeBelow: number,
  onUnpaidHeal?: (fight: Fight) => void,
): number | null {
  const { rules } = ring.state.hero;
  const fleeing = wantsToFlee(ring, fight, fleeBelow);
  for (let place = 0; place < rules.length; place++) {
    const rule = itemAt(rules, place);
    const standing = standingOf(ring, fight, rule, place);
    if (standing === 'idle') continue;
    const heals = ring.tables.skills[rule.skill].kind === 'healing';
    if (standing === 'fires' && (heals || !fleeing)) return place;
    if (standing === 'unpaid' && heals) onUnpaidHeal?.(fight);
  }
  return null;
}

function countUnpaidHeal(fight: Fight): void {
  fight.troubles.unpaidHeals++;
}

/** Healing by a skill, or answering a move, comes before a potion. Any other skill comes after. */
function isUrgent({ tables }: Ring, rule: SkillRule | undefined): boolean {
  return rule !== undefined && (answersMove(rule) || tables.skills[rule.skill].kind === 'healing');
}

export const NEVER_FLEE = 0;
export const NO_POTIONS = (): boolean => false;

/** `drinks` may take the turn for a potion, and says whether it did. */
export function takeAction<Place extends Ring>(
  ring: Place,
  fight: Fight,
  fleeBelow: number,
  drinks: (ring: Place, fight: Fight) => boolean,
): void {
  const place = firingRule(ring, fight, fleeBelow, countUnpaidHeal);
  const rule = place === null ? undefined : ring.state.hero.rules[place];
  if (isUrgent(ring, rule) || !drinks(ring, fight)) {
    if (rule && place !== null) follow(ring, fight, rule, place);
    else if (wantsToFlee(ring, fight, fleeBelow)) flee(ring, fight);
    else attack(ring, fight);
  }
  execute(ring, fight);
}

export function heroTurn<Place extends Ring>(
  ring: Place,
  fight: Fight,
  fleeBelow: number,
  drinks: (ring: Place, fight: Fight) => boolean,
): void {
  const { body } = ring.state;
  restoreMp(body, body.sheet.focus);
  if (bearEffects(ring, fight, body)) takeAction(ring, fight, fleeBelow, drinks);
  wearOff(body, ring.tables);
}
