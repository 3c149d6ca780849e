/** Plays a Draft: a way of picking, and a way of writing rules. */
import type { Player } from '../../../sim/game.ts';
import { idsOf, itemAt } from '../../../sim/ids.ts';
import { chance, integer, seedRandom, uniform, type Random } from '../../../sim/random.ts';
import type { Bonuses } from '../content/figures.ts';
import type { Script } from '../content/scripts.ts';
import type { Tables } from '../content/tables.ts';
import type { AsciiProtocol, Command, DraftCard, DraftView, SkillRule } from '../protocol.ts';
import { answerScript, TEMPERS } from './answers.ts';
import { estimate } from './estimate.ts';
import type { Puzzle } from './reading.ts';

export interface Drafter {
  /** The place of the card to take. */
  pick(draft: DraftView, tables: Tables, random: Random): number;
  /** `tries` counts the fights lost to this boss. */
  write(draft: DraftView, tables: Tables, tries: number): SkillRule[];
}

const DRAFTER_STREAM = 8;
/** Each later boss counts for this share of the one before, since more cards will come first. */
const FORESIGHT = 0.75;
/** The expert's own whims, so that its tries at a daily differ. */
const WHIM = 0.02;
const NOVICE_CARE = 0.5;

function withCard(draft: DraftView, card: DraftCard, tables: Tables): DraftView {
  if (card.kind === 'skill') return { ...draft, skills: [...draft.skills, card.id] };
  if (card.kind === 'unique') {
    const skills = card.brings ? [...draft.skills, card.brings] : draft.skills;
    return { ...draft, skills, uniques: [...draft.uniques, card.id] };
  }
  const bonuses = { ...draft.bonuses };
  const given: Bonuses = tables.draftGear[card.id];
  for (const figure of idsOf(given)) bonuses[figure] = (bonuses[figure] ?? 0) + (given[figure] ?? 0);
  return { ...draft, bonuses };
}

/** The different lists of rules that it can think of, the likeliest first. */
function plansFor(
  draft: DraftView,
  script: Script,
  tables: Tables,
): { rules: SkillRule[]; promise: number }[] {
  const puzzle: Puzzle = { ...draft, script, tables };
  const lists = new Map(
    TEMPERS.map((temper) => answerScript(puzzle, temper)).map((rules) => [JSON.stringify(rules), rules]),
  );
  return [...lists.values()]
    .map((rules) => {
      const { offence, defence } = estimate(puzzle, rules);
      return {
        rules,
        promise: Math.min(offence, defence, 1.25) + 0.3 * offence + 0.1 * Math.min(defence, 1.6),
      };
    })
    .sort((a, b) => b.promise - a.promise);
}

const pickWell: Drafter['pick'] = (draft, tables, random) => {
  const worths = draft.offer.map((card) => {
    const hand = withCard(draft, card, tables);
    const ahead = draft.bosses
      .slice(draft.stage)
      .map(({ script }) => itemAt(plansFor(hand, script, tables), 0).promise);
    return ahead.reduceRight((later, promise) => promise + later * FORESIGHT, 0) + uniform(random, 0, WHIM);
  });
  return worths.indexOf(Math.max(...worths));
};

const pickAny: Drafter['pick'] = ({ offer }, _, random) => integer(random, 0, offer.length - 1);

const writeWell: Drafter['write'] = (draft, tables, tries) => {
  const plans = plansFor(draft, itemAt(draft.bosses, draft.stage).script, tables);
  return itemAt(plans, tries % plans.length).rules;
};

export const drafters = {
  expert: { pick: pickWell, write: writeWell },
  'random-picks': { pick: pickAny, write: writeWell },
  /** Thinks about half of its picks, and reads a script only once it has lost to it. */
  novice: {
    pick: (draft, tables, random) =>
      (chance(random, NOVICE_CARE) ? pickWell : pickAny)(draft, tables, random),
    write: (draft, tables, tries) => (tries > 0 ? writeWell(draft, tables, tries - 1) : draft.rules),
  },
  /** Picks as the expert does, and keeps the rules that come with the skills. */
  'no-rules': { pick: pickWell, write: ({ rules }) => rules },
  /** Takes whatever hits hardest, and casts it whenever it is ready. */
  'all-attack': {
    pick({ offer }, { skills }) {
      const powers = offer.map((card) =>
        card.kind === 'skill' ? skills[card.id].power * skills[card.id].hits : 1,
      );
      return powers.indexOf(Math.max(...powers));
    },
    write: ({ skills }, tables) =>
      skills
        .filter((id) => tables.skills[id].power * tables.skills[id].hits > 1)
        .slice(-tables.practice.mostRules)
        .map((skill) => ({ skill, when: 'always', percent: 0 })),
  },
} satisfies Record<string, Drafter>;

export function startDrafter(drafter: Drafter, seed: number, tables: Tables): Player<AsciiProtocol> {
  const random = seedRandom(seed, DRAFTER_STREAM);
  const tries = tables.drafting.stages.map(() => 0);
  return {
    look({ draft }): Command[] {
      if (draft?.phase === 'pick') return [{ type: 'pick', card: drafter.pick(draft, tables, random) }];
      if (draft?.phase !== 'plan') return [];
      const tried = itemAt(tries, draft.stage);
      tries[draft.stage] = tried + 1;
      return [{ type: 'rules', rules: drafter.write(draft, tables, tried) }, { type: 'fight' }];
    },
  };
}
