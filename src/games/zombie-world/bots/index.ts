import type { Bot, JsonObject } from '../../../sim/game.ts';
import { pick, seedRandom, type Random } from '../../../sim/random.ts';
import { FIELD_IDS, WEAPON_IDS, type Tables } from '../content/tables.ts';
import type { UpgradeId } from '../content/upgrades.ts';
import { SIDEARM } from '../content/weapons.ts';
import { isWaiting, type Command, type View, type ZombieWorld } from '../protocol.ts';
import { Eyes } from './eyes.ts';
import { blindly, withSkill, type Fighter } from './fighter.ts';
import type { Move } from './hands.ts';
import { allOn, atRandom, evenly, makeReady, weighed, type Planner } from './planner.ts';
import { EXPERT, NOVICE } from './skill.ts';
import { leastBy } from './tactics.ts';
import { UPGRADE_WORTH } from './tastes.ts';

const BOT_STREAM = 1;
const SETUP_STREAM = 2;

interface Style {
  /** With none, it only makes the choices that the game waits for. */
  fighter: Fighter | null;
  planner: Planner;
  /** Whether it weighs cards, posts and parts, or takes them as they come. */
  careful: boolean;
  /** It calls the next wave whenever it can. */
  hasty?: boolean;
}

function pickCard({ offer, ranks }: View, careful: boolean, random: Random): UpgradeId {
  return (
    (careful ? leastBy(offer, (upgrade) => -UPGRADE_WORTH[upgrade] - ranks[upgrade]) : undefined) ??
    pick(random, offer)
  );
}

function choose(view: View, { planner, careful }: Style, tables: Tables, random: Random): Command[] {
  const { siege } = view;
  if (!siege) return [{ type: 'choose', upgrade: pickCard(view, careful, random) }];
  const day = { view, siege, tables, random };
  if (view.phase === 'dusk') return [...(careful ? makeReady(day) : []), { type: 'begin-night' }];
  const { outing, hours } = planner(day);
  return [{ type: 'spend-day', place: outing.place, hours }];
}

function bot(style: Style): Bot<ZombieWorld> {
  const { fighter, hasty } = style;
  return {
    lookEveryTicks: fighter ? 3 : 60,
    setup(seed, { mode, isOpen }): JsonObject {
      if (mode !== 'siege') return {};
      const random = seedRandom(seed, SETUP_STREAM);
      const fields = FIELD_IDS.filter((id) => isOpen(`field:${id}`));
      const guns = WEAPON_IDS.filter((id) => id !== SIDEARM && isOpen(`gun:${id}`));
      return { field: pick(random, fields), gun: pick(random, guns) };
    },
    start({ seed, tables }) {
      const random = seedRandom(seed, BOT_STREAM);
      let mind: { eyes: Eyes; moves: Move } | null = null;
      let busyUntil = 0;
      return {
        look(view, tick) {
          if (isWaiting(view.phase)) return choose(view, style, tables, random);
          if (!fighter) return [];
          const eyes = mind?.eyes ?? new Eyes(view);
          mind ??= { eyes, moves: fighter(eyes, tables, random) };
          eyes.look(view, tick);
          const commands: Command[] = hasty && view.callBonus !== null ? [{ type: 'call' }] : [];
          while (eyes.seconds >= busyUntil) {
            const { value } = mind.moves.next();
            if (typeof value !== 'object') {
              // Even a wait of 0 lasts until the next look, which shows what the commands did.
              busyUntil = eyes.seconds + (value ?? 0);
              break;
            }
            commands.push(value);
          }
          return commands;
        },
      };
    },
  };
}

const expert: Style = { fighter: withSkill(EXPERT), planner: weighed, careful: true };

export const bots = {
  idle: bot({ fighter: null, planner: evenly, careful: false }),
  novice: bot({ fighter: withSkill(NOVICE), planner: evenly, careful: false }),
  expert: bot(expert),
  // The expert, but for one thing.
  'all-repair': bot({ ...expert, planner: allOn('repair') }),
  'all-scavenge': bot({ ...expert, planner: allOn('scavenge') }),
  'all-search': bot({ ...expert, planner: allOn('search') }),
  'random-picks': bot({ ...expert, planner: atRandom, careful: false }),
  'even-split': bot({ ...expert, planner: evenly, careful: false }),
  'pistol-only': bot({ ...expert, fighter: withSkill({ ...EXPERT, weapons: [SIDEARM] }) }),
  'no-aim': bot({ ...expert, fighter: blindly(EXPERT) }),
  'always-call': bot({ ...expert, hasty: true }),
};
