import type { Bot } from '../../../sim/game.ts';
import { pick, seedRandom, type Random } from '../../../sim/random.ts';
import type { Tables } from '../content/tables.ts';
import { hasMagazine } from '../content/weapons.ts';
import type { Command, ZombieWorld } from '../protocol.ts';
import { Eyes } from './eyes.ts';
import { Hands, type Move } from './hands.ts';
import { EXPERT, NOVICE, type Skill } from './skill.ts';
import { pickDrop, pickGunToReady, pickItem, pickTarget, pickWeapon } from './tactics.ts';

const BOT_STREAM = 1;

function* nextMove(eyes: Eyes, hands: Hands, skill: Skill, tables: Tables): Move {
  const { view } = eyes;
  const item = pickItem(eyes, tables);
  const drop = pickDrop(eyes, skill);
  const target = pickTarget(eyes, tables);
  const weapon = target ? pickWeapon(eyes, target, skill, tables) : pickGunToReady(eyes, skill);
  const gun = view.guns[view.weapon];
  const halfEmpty = hasMagazine(view.weapon) && gun.loaded < Math.min(gun.ammo, gun.capacity / 2);

  if (item) yield* hands.reachFor(item);
  else if (drop) yield* hands.reachFor({ type: 'take', drop: drop.id });
  else if (weapon && weapon !== view.weapon) yield* hands.reachFor({ type: 'select', weapon });
  else if (gun.ammo > 0 && (gun.next !== 'fire' || (!target && halfEmpty))) yield* hands.work();
  else if (target && weapon) yield* hands.shoot(target);
  else yield 0;
}

function* play(eyes: Eyes, skill: Skill, tables: Tables, random: Random): Move {
  const hands = new Hands(eyes, skill, tables, random);
  for (;;) yield* nextMove(eyes, hands, skill, tables);
}

/** With no skill, it only takes the cards that the game waits for. */
function bot(skill: Skill | null): Bot<ZombieWorld> {
  return {
    lookEveryTicks: skill ? 3 : 60,
    start({ seed, tables }) {
      const random = seedRandom(seed, BOT_STREAM);
      let mind: { eyes: Eyes; moves: Move } | null = null;
      let busyUntil = 0;
      return {
        look(view, tick) {
          if (view.phase === 'choice') return [{ type: 'choose', upgrade: pick(random, view.offer) }];
          if (!skill) return [];
          const eyes = mind?.eyes ?? new Eyes(view);
          mind ??= { eyes, moves: play(eyes, skill, tables, random) };
          eyes.look(view, tick);
          const commands: Command[] = [];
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

export const bots = { idle: bot(null), novice: bot(NOVICE), expert: bot(EXPERT) };
