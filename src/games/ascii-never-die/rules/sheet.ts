/** Works out a hero's figures. The sheet is the sum of the very parts that explain it. */
import { byId, idsOf, isIdOf } from '../../../sim/ids.ts';
import { STAT_IDS, type Bonuses, type FigureId, type Formula, type StatId } from '../content/figures.ts';
import { SLOT_IDS } from '../content/items.ts';
import { ACT_IDS, FIGURE_IDS, type Tables } from '../content/tables.ts';
import type { Explained, Source } from '../protocol.ts';
import { gradeOf } from './grade.ts';
import { bonusesOf } from './items.ts';
import { setBonuses, setsWorn } from './sets.ts';
import type { Hero, Ring, Sheet } from './state.ts';

type Parts = Explained['parts'];
type Gift = [Source, Bonuses];

/** Written out, so that every sheet has one hidden class: each blow reads a dozen of these. */
export function blankSheet(): Sheet {
  // prettier-ignore
  return {
    str: 0, con: 0, dex: 0, int: 0, wis: 0, cha: 0, weapon: 0, armour: 0, ward: 0,
    maxHp: 0, maxMp: 0, attack: 0, spell: 0, load: 0,
    hit: 0, evasion: 0, block: 0, crit: 0, critDamage: 0, soak: 0, resist: 0,
    daunt: 0, flee: 0, tenacity: 0, focus: 0, discount: 0,
    leech: 0, thorns: 0, pierce: 0, haste: 0, thrift: 0, healing: 0, slayer: 0, execute: 0,
    xp: 0, gold: 0, luck: 0, stride: 0,
    lastStand: 0, flicker: 0, rage: 0, counter: 0, refund: 0,
    ambush: 0, mend: 0, momentum: 0, echo: 0, heckle: 0,
  };
}

function giftsOf(hero: Hero, tables: Tables): Gift[] {
  const gifts: Gift[] = [
    [{ kind: 'race' }, tables.races[hero.race].trait],
    [{ kind: 'class' }, tables.classes[hero.class].trait],
    [{ kind: 'stance' }, tables.stances[hero.stance].bonuses],
  ];
  for (const slot of SLOT_IDS) {
    const item = hero.worn[slot];
    if (item) gifts.push([{ kind: 'item', slot }, bonusesOf(item, tables)]);
  }
  for (const act of ACT_IDS) {
    const leaning = hero.choices[act];
    if (leaning) gifts.push([{ kind: 'boon', act }, tables.acts[act].boons[leaning]]);
  }
  for (const { id, pieces } of setsWorn(hero)) {
    for (const bonuses of setBonuses(id, pieces, tables)) gifts.push([{ kind: 'set', set: id }, bonuses]);
  }
  for (const potion of hero.elixirs) gifts.push([{ kind: 'elixir', potion }, tables.potions[potion].bonuses]);
  if (hero.title) gifts.push([{ kind: 'title', title: hero.title }, tables.titles[hero.title].bonuses]);
  const renown = hero.achievements * tables.lore.perAchievement;
  gifts.push([{ kind: 'achievements' }, { gold: renown, luck: renown }]);
  return gifts;
}

const total = (parts: Parts): number => parts.reduce((sum, { amount }) => sum + amount, 0);

function statParts(stat: StatId, hero: Hero, tables: Tables): Parts {
  const born: Parts = [
    { source: { kind: 'rolled' }, amount: hero.rolls[stat] },
    { source: { kind: 'race' }, amount: tables.races[hero.race].stats[stat] ?? 0 },
    { source: { kind: 'class' }, amount: tables.classes[hero.class].stats[stat] ?? 0 },
  ];
  const { perLevel, perBorn } = tables.growth;
  const grown = Math.floor((hero.level - 1) * (perLevel + perBorn * total(born)));
  return [...born, { source: { kind: 'level' }, amount: grown }];
}

function formulaParts(formula: Formula, grade: number, known: Sheet, rated: boolean): Parts {
  const swell = formula.swells ? grade : 1;
  const terms = idsOf(formula.from).map((figure): Parts[number] => {
    const amount = (formula.from[figure] ?? 0) * known[figure];
    return {
      source: { kind: 'figure', figure },
      amount: rated ? amount / grade : amount * (figure === 'weapon' ? 1 : swell),
    };
  });
  return [
    { source: { kind: 'base' }, amount: formula.base },
    { source: { kind: 'level' }, amount: formula.perGrade * grade * swell },
    ...terms,
  ];
}

/** What a figure is before any bonus. */
function ownParts(figure: FigureId, hero: Hero, known: Sheet, tables: Tables): Parts {
  const stat = STAT_IDS.find((id) => id === figure);
  if (stat) return statParts(stat, hero, tables);
  if (!isIdOf(tables.formulas, figure)) return [];
  const formula = tables.formulas[figure];
  return formulaParts(formula, gradeOf(hero.level, tables), known, formula.perGrade === 0 && !formula.swells);
}

function work(hero: Hero, tables: Tables): { sheet: Sheet; parts: Record<FigureId, Parts> } {
  const given = byId(FIGURE_IDS, (): Parts => []);
  for (const [source, bonuses] of giftsOf(hero, tables)) {
    for (const figure of idsOf(bonuses)) given[figure].push({ source, amount: bonuses[figure] ?? 0 });
  }
  const sheet = blankSheet();
  // Points come first among the figures, so a formula always finds its terms worked out.
  const parts = byId(FIGURE_IDS, (figure) => {
    const { unit, most } = tables.figures[figure];
    const own = ownParts(figure, hero, sheet, tables);
    const scale = unit === 'pool' ? total(own) : 1;
    const all = [...own, ...given[figure].map(({ source, amount }) => ({ source, amount: amount * scale }))];
    const sum = total(all);
    const held = Math.min(most, Math.max(unit === 'pool' ? 1 : 0, sum));
    all.push({ source: { kind: 'cap' }, amount: held - sum });
    sheet[figure] = unit === 'share' ? held : Math.round(held);
    return all.filter(({ amount }) => amount !== 0);
  });
  return { sheet, parts };
}

export function sheetOf(hero: Hero, tables: Tables): Sheet {
  return work(hero, tables).sheet;
}

export function explain(hero: Hero, tables: Tables): Record<FigureId, Explained> {
  const { sheet, parts } = work(hero, tables);
  return byId(FIGURE_IDS, (figure) => ({ value: sheet[figure], parts: parts[figure] }));
}

/** Follows every change to the hero's build. */
export function refreshSheet({ state, tables }: Ring): void {
  const { body } = state;
  body.sheet = sheetOf(state.hero, tables);
  body.hp = Math.min(body.hp, body.sheet.maxHp);
  body.mp = Math.min(body.mp, body.sheet.maxMp);
}
