/** Works out a hero's figures. The sheet is the sum of the very parts that explain it. */
import { byId, isIdOf } from '../../../sim/ids.ts';
import { STAT_IDS, type FigureId, type Formula, type StatId } from '../content/figures.ts';
import { SLOT_IDS } from '../content/items.ts';
import { ACT_IDS, FIGURE_IDS, type Tables } from '../content/tables.ts';
import type { Explained, Source } from '../protocol.ts';
import { bootGifts, patchGifts, type Gift } from './boot-gifts.ts';
import { derived } from './derived.ts';
import { gradeOf } from './grade.ts';
import { bonusesOf } from './items.ts';
import { setBonuses, setsWorn } from './sets.ts';
import type { Hero, Ring, Sheet } from './state.ts';

type Parts = Explained['parts'];

const NO_PARTS: Parts = [];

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
  if (hero.boot) gifts.push(...bootGifts(hero.boot, tables));
  if (hero.patches) gifts.push(...patchGifts(hero.patches, tables));
  const renown = hero.achievements * tables.lore.perAchievement;
  gifts.push([{ kind: 'achievements' }, { gold: renown, luck: renown }]);
  return gifts;
}

/** A figure's running total. It lists its parts only if asked to: a catch-up works out thousands of sheets. */
class Sum {
  total = 0;

  constructor(private readonly parts: Parts | undefined) {}

  add(source: Source, amount: number): void {
    this.total += amount;
    if (amount !== 0) this.parts?.push({ source, amount });
  }
}

function addStat(sum: Sum, stat: StatId, hero: Hero, tables: Tables): void {
  sum.add({ kind: 'rolled' }, hero.rolls[stat]);
  sum.add({ kind: 'race' }, tables.races[hero.race].stats[stat] ?? 0);
  sum.add({ kind: 'class' }, tables.classes[hero.class].stats[stat] ?? 0);
  const { perLevel, perBorn } = tables.growth;
  sum.add({ kind: 'level' }, Math.floor((hero.level - 1) * (perLevel + perBorn * sum.total)));
}

function addFormula(sum: Sum, formula: Formula, grade: number, known: Sheet): void {
  const swell = formula.swells ? grade : 1;
  const rated = formula.perGrade === 0 && !formula.swells;
  sum.add({ kind: 'base' }, formula.base);
  sum.add({ kind: 'level' }, formula.perGrade * grade * swell);
  let figure: FigureId;
  for (figure in formula.from) {
    const amount = (formula.from[figure] ?? 0) * known[figure];
    sum.add({ kind: 'figure', figure }, rated ? amount / grade : amount * (figure === 'weapon' ? 1 : swell));
  }
}

/** Points come first among the figures, so a formula always finds its terms worked out. */
const figureRows = derived(({ figures, formulas }) =>
  FIGURE_IDS.map((figure) => ({
    figure,
    unit: figures[figure].unit,
    most: figures[figure].most,
    stat: STAT_IDS.find((id) => id === figure),
    formula: isIdOf(formulas, figure) ? formulas[figure] : undefined,
  })),
);

function giftsByFigure(hero: Hero, tables: Tables): Map<FigureId, Parts> {
  const given = new Map<FigureId, Parts>();
  for (const [source, bonuses] of giftsOf(hero, tables)) {
    let figure: FigureId;
    for (figure in bonuses) {
      const part = { source, amount: bonuses[figure] ?? 0 };
      const parts = given.get(figure);
      if (parts) parts.push(part);
      else given.set(figure, [part]);
    }
  }
  return given;
}

/** `parts` is filled with what each figure is the sum of. */
export function sheetOf(hero: Hero, tables: Tables, parts?: Record<FigureId, Parts>): Sheet {
  const given = giftsByFigure(hero, tables);
  const sheet = blankSheet();
  for (const { figure, unit, most, stat, formula } of figureRows(tables)) {
    const sum = new Sum(parts?.[figure]);
    if (stat) addStat(sum, stat, hero, tables);
    else if (formula) addFormula(sum, formula, gradeOf(hero.level, tables), sheet);
    const scale = unit === 'pool' ? sum.total : 1;
    for (const { source, amount } of given.get(figure) ?? NO_PARTS) sum.add(source, amount * scale);
    const held = Math.min(most, Math.max(unit === 'pool' ? 1 : 0, sum.total));
    sum.add({ kind: 'cap' }, held - sum.total);
    sheet[figure] = unit === 'share' ? held : Math.round(held);
  }
  return sheet;
}

export function explain(hero: Hero, tables: Tables): Record<FigureId, Explained> {
  const parts = byId(FIGURE_IDS, (): Parts => []);
  const sheet = sheetOf(hero, tables, parts);
  return byId(FIGURE_IDS, (figure) => ({ value: sheet[figure], parts: parts[figure] }));
}

/** Follows every change to the hero's build. */
export function refreshSheet({ state, tables }: Ring): void {
  const { body } = state;
  body.sheet = sheetOf(state.hero, tables);
  body.hp = Math.min(body.hp, body.sheet.maxHp);
  body.mp = Math.min(body.mp, body.sheet.maxMp);
}
