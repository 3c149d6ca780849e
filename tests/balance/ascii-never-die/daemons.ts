/** ASCII Never Die's Daemons: who beats them, and how many one list of rules can. */
import { answerScript, TEMPERS } from '../../../src/games/ascii-never-die/bots/answers.ts';
import { fightTrial } from '../../../src/games/ascii-never-die/rules/trial.ts';
import { chance, integer, pick, seedRandom } from '../../../src/sim/random.ts';
import { Scene } from '../../games/ascii-never-die/scene.ts';
import { between, percent, type Target } from '../target.ts';

const TOP_LEVEL = 100;
const SEARCH_STEPS = 800;
/** A class changes only its own skill and the type of its plain attack, so one of each type is searched. */
const SEARCHED_CLASSES = ['sysknight', 'spam-bard'];

const share = (results: boolean[]): number => results.filter(Boolean).length / results.length;

/** A hero of the level with default rules, and what it sees of the Daemons that are open to it. */
function heroAt(heroClass: string, level: number) {
  const { view, world } = new Scene({ level, class: heroClass });
  const kit = { class: heroClass, uniques: [], bonuses: {} };
  const skills = view.skills.map(({ id }) => id);
  return {
    ...view,
    skills,
    scripts: view.daemons.filter(({ open }) => open).map(({ script }) => script),
    fight: (rules, script) => fightTrial({ ...kit, rules }, script, world.tables),
    answers: (script) =>
      TEMPERS.map((temper) => answerScript({ ...kit, script, skills, tables: world.tables }, temper)),
  };
}

/** Each Daemon counts 1 if it is beaten, and otherwise a little for how near it came. */
function meritOf(hero, rules) {
  const trials = hero.scripts.map((script) => hero.fight(rules, script));
  const wins = trials.filter(({ won }) => won).length;
  const nearness = trials.map(({ turns }) => 1 - turns.at(-1).foe.hp / turns.at(-1).foe.maxHp);
  return { rules, wins, merit: wins + nearness.reduce((sum, near) => sum + near, 0) / 2 };
}

function vary(hero, rules, random) {
  const next = rules.map((rule) => ({ ...rule }));
  const place = integer(random, 0, next.length - 1);
  if (chance(random, 0.15)) next.splice(integer(random, 0, next.length - 1), 0, ...next.splice(place, 1));
  else if (chance(random, 0.4)) next[place].skill = pick(random, hero.skills);
  else if (chance(random, 0.5))
    next[place] = { ...pick(random, pick(random, hero.answers(pick(random, hero.scripts)))) };
  else
    Object.assign(next[place], {
      when: pick(random, hero.conditions),
      percent: 5 * integer(random, 1, 19),
      round: integer(random, 2, 10),
    });
  return next;
}

/** Climbs from the answer to each Daemon toward a list that beats as many as it can. */
function widestRules(heroClass: string, steps = SEARCH_STEPS, seed = 1) {
  const hero = heroAt(heroClass, TOP_LEVEL);
  const random = seedRandom(seed);
  const climbs = hero.scripts.map((script) => {
    const rules = [...hero.answers(script)[0], ...hero.rules].slice(0, hero.rules.length);
    let best = meritOf(hero, rules);
    let widest = best;
    for (let step = 0; step < steps; step++) {
      const tried = meritOf(hero, vary(hero, best.rules, random));
      if (tried.merit >= best.merit) best = tried;
      if (tried.wins > widest.wins) widest = tried;
    }
    return widest;
  });
  return climbs.sort((a, b) => b.wins - a.wins)[0];
}

export function daemonTargets({ tables }): Target[] {
  const classes = Object.keys(tables.classes);
  const levels = [...Object.values(tables.daemons).map(({ level }) => level), TOP_LEVEL];
  const bouts = classes.flatMap((heroClass) =>
    levels.flatMap((level) => {
      const hero = heroAt(heroClass, level);
      return hero.scripts.map((script) => ({
        byDefault: hero.fight(hero.rules, script).won,
        tries: hero.answers(script).map((rules) => hero.fight(rules, script).won),
      }));
    }),
  );
  const widest = Math.max(...SEARCHED_CLASSES.map((heroClass) => widestRules(heroClass).wins));
  return [
    between(
      'Daemons: beaten by default rules',
      share(bouts.map(({ byDefault }) => byDefault)),
      0,
      0.149,
      percent,
    ),
    between(
      "Daemons: beaten by the expert's first try",
      share(bouts.map(({ tries }) => tries[0])),
      0.801,
      1,
      percent,
    ),
    between(
      'Daemons: beaten within its five tries',
      share(bouts.map(({ tries }) => tries.includes(true))),
      1,
      1,
      percent,
    ),
    between('Daemons: most that a search for one list of rules beats', widest, 1, 4),
  ];
}
