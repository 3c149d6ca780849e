/** A trial: a pure function of a challenger and a script. It has no dice, so only a change of rules changes it. */
import { byId, idsOf } from '../../../sim/ids.ts';
import { seedRandom } from '../../../sim/random.ts';
import { STAT_IDS } from '../content/figures.ts';
import { SLOT_IDS } from '../content/items.ts';
import type { Script } from '../content/scripts.ts';
import { EFFECT_IDS, type Tables } from '../content/tables.ts';
import { lineIn } from '../protocol-trial.ts';
import type { Challenger, Standing, Trial, TrialTurn } from '../protocol.ts';
import { copy } from './copy.ts';
import { derived } from './derived.ts';
import { freshFight, freshFighter, STAND_IN, viewSide } from './fighters.ts';
import { blankSheet } from './sheet.ts';
import type { Hero, Sheet } from './state.ts';
import { findingsOf } from './trial-findings.ts';
import { scriptTurn } from './trial-foe.ts';
import { challengerTurn } from './trial-hero.ts';
import { remark, type Bout } from './trial-ring.ts';

/** The tables with each chance in its average's place. */
const withoutDice = derived((tables): Tables => ({
  ...tables,
  combat: { ...tables.combat, spread: 0 },
  effects: byId(EFFECT_IDS, (id) => {
    const effect = tables.effects[id];
    const stall = Math.floor(effect.stall);
    const dealt = effect.dealt - effect.miss - (effect.stall - stall);
    return { ...effect, dealt, taken: effect.taken - effect.dodge, stall, miss: 0, dodge: 0 };
  }),
}));

function plainSheet(maxHp: number, { trials }: Tables): Sheet {
  return Object.assign(blankSheet(), { maxHp, attack: trials.blow, spell: trials.blow, hit: 1 });
}

function challengerSheet({ bonuses }: Challenger, tables: Tables): Sheet {
  const { maxHp, maxMp, focus } = tables.trials;
  const sheet = Object.assign(plainSheet(maxHp, tables), { maxMp, focus });
  for (const figure of idsOf(bonuses)) {
    const bonus = bonuses[figure] ?? 0;
    sheet[figure] =
      tables.figures[figure].unit === 'pool'
        ? Math.max(1, Math.round(sheet[figure] * (1 + bonus)))
        : Math.max(0, sheet[figure] + bonus);
  }
  return sheet;
}

function foeSheetOf({ hp, quirks }: Script, tables: Tables): Sheet {
  const sheet = plainSheet(hp, tables);
  for (const row of quirks) {
    if (row.quirk === 'soak' || row.quirk === 'resist') sheet[row.quirk] = row.share;
  }
  return sheet;
}

/** At level 1 and rank 1, a skill costs and does just what its row says. */
function heroOf({ class: heroClass, rules, uniques }: Challenger): Hero {
  const hero: Hero = {
    name: '',
    race: 'end-user',
    class: heroClass,
    rolls: byId(STAT_IDS, () => 0),
    level: 1,
    stance: 'bold',
    worn: byId(SLOT_IDS, () => null),
    skills: {},
    rules,
    uniques,
    choices: {},
    title: null,
    achievements: 0,
    elixirs: [],
  };
  for (const { skill } of rules) hero.skills[skill] = { rank: 1, casts: 0, readyAt: 0 };
  return hero;
}

function enter(challenger: Challenger, script: Script, tables: Tables): Bout {
  const body = freshFighter(challengerSheet(challenger, tables));
  const bout: Bout = {
    state: { random: seedRandom(0), seconds: 0, hero: heroOf(challenger), body, log: [], logged: 0 },
    tables: withoutDice(tables),
    emit: (entry) => bout.entries.push(entry),
    fight: freshFight({ ...STAND_IN, rank: 'boss' }, freshFighter(foeSheetOf(script, tables)), body.hp),
    script,
    entries: [],
    lastMagic: null,
  };
  return bout;
}

export function fightTrial(challenger: Challenger, script: Script, tables: Tables): Trial {
  const bout = enter(challenger, script, tables);
  const { state, fight } = bout;
  const sides = (): Trial['start'] => ({ hero: viewSide(state.body), foe: viewSide(fight.body) });
  const bothStand = (): boolean => state.body.hp > 0 && fight.body.hp > 0;
  const start = sides();
  const turns: TrialTurn[] = [];
  const record = (actor: TrialTurn['actor'], standings: Standing[]): void => {
    const { round } = fight;
    turns.push({ actor, round, line: lineIn(script, round), standings, entries: bout.entries, ...sides() });
    bout.entries = [];
    state.seconds++;
  };

  while (bothStand() && fight.round < script.rounds) {
    fight.round++;
    record('hero', challengerTurn(bout));
    if (!bothStand()) break;
    scriptTurn(bout);
    if (bothStand() && fight.round === script.rounds) remark(bout, 'expired', fight.body.hp);
    record('foe', []);
  }

  const won = fight.body.hp === 0 && state.body.hp > 0;
  const trial = {
    ...copy({ script, rules: challenger.rules, uniques: challenger.uniques }),
    won,
    start,
    turns,
  };
  return { ...trial, findings: won ? [] : findingsOf(trial, tables) };
}
