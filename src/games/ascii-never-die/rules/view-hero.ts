/** The hero's part of the view: bars, gear and skills. */
import { byId } from '../../../sim/ids.ts';
import { SLOT_IDS } from '../content/items.ts';
import { SKILL_IDS } from '../content/tables.ts';
import type { GearView, HeroView, Item, ItemView, SkillView } from '../protocol.ts';
import { viewEffects } from './fighters.ts';
import { asWorn, weightCarried } from './gear.ts';
import { xpNeeded } from './grade.ts';
import { bonusesOf, copyOf, difference, salePrice, scoreOf } from './items.ts';
import { cooldownSeconds, healingOf, isMagic, mpCost, rankPower } from './skills.ts';
import { nextEnhancement, recompilePrice } from './smithy.ts';
import type { World } from './state.ts';
import { castsNeeded, trainPrice } from './training.ts';

export function viewHero({ state, tables }: World): HeroView {
  const { hero, body, tally } = state;
  return {
    name: hero.name,
    race: hero.race,
    class: hero.class,
    stance: hero.stance,
    restored: state.restored,
    level: hero.level,
    xp: state.xp,
    xpNeeded: xpNeeded(hero.level, tables),
    hp: body.hp,
    maxHp: body.sheet.maxHp,
    mp: Math.floor(body.mp),
    maxMp: body.sheet.maxMp,
    gold: state.gold,
    kills: tally.kills,
    deaths: tally.deaths,
    effects: viewEffects(body),
    safeSeconds: Math.max(0, state.safeUntil - state.seconds),
  };
}

export function viewItem(world: World, item: Item): ItemView {
  const { state, tables } = world;
  const { slot, weight } = tables.bases[item.base];
  const worn = state.hero.worn[slot];
  const bonuses = bonusesOf(item, tables);
  const score = Math.round(scoreOf(world, item));
  const ifWorn = asWorn(world, item);
  const isWorn = worn?.id === item.id;
  return Object.assign(copyOf(item), {
    slot,
    weight,
    bonuses,
    score,
    price: salePrice(world, item),
    enhance: nextEnhancement(world, item),
    recompile: recompilePrice(world, item),
    changes: isWorn ? {} : difference(worn ? bonusesOf(worn, tables) : {}, bonusesOf(ifWorn, tables)),
    scoreChange: isWorn ? 0 : Math.round(scoreOf(world, ifWorn)) - Math.round(scoreOf(world, worn)),
  });
}

export function viewGear(world: World): GearView {
  const { hero, bag, heirloom, weights } = world.state;
  return {
    worn: byId(SLOT_IDS, (slot) => hero.worn[slot] && viewItem(world, hero.worn[slot])),
    bag: bag.map((item) => viewItem(world, item)),
    weight: weightCarried(world),
    heirloom,
    weights: { ...weights },
  };
}

export function viewSkills(world: World): SkillView[] {
  const { state, tables } = world;
  const { sheet } = state.body;
  return SKILL_IDS.flatMap((id) => {
    const known = state.hero.skills[id];
    if (!known) return [];
    const skill = tables.skills[id];
    const { rank, casts } = known;
    const blow = isMagic(world, skill) ? sheet.spell : sheet.attack;
    return {
      id,
      rank,
      casts,
      castsNeeded: castsNeeded(known, tables),
      trainPrice: trainPrice(world, known),
      mp: mpCost(world, skill, rank),
      cooldownSeconds: cooldownSeconds(skill, sheet),
      readyInSeconds: Math.max(0, known.readyAt - state.seconds),
      damage: Math.round(blow * skill.power * skill.hits * rankPower(rank, tables)),
      heals: healingOf(world, skill, rank),
    };
  });
}
