/** Facing a Daemon. It costs nothing, takes no time, and leaves the hero's own fight alone. */
import type { DaemonId } from '../content/daemons.ts';
import type { Script } from '../content/scripts.ts';
import { ROUND_SECONDS, SKILL_IDS } from '../content/tables.ts';
import type { Loadout, Trial } from '../protocol.ts';
import { copy } from './copy.ts';
import { awardHonours } from './honours.ts';
import { notify } from './log.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';
import { canUse, grantUnique } from './tactics.ts';
import { fightTrial } from './trial.ts';

const HP_STEP = 50;

export function canFace(world: World, daemon: DaemonId): boolean {
  return hasOpened(world, 'daemons') && world.state.hero.level >= world.tables.daemons[daemon].level;
}

/** The hero's damage over the fight with its best attacks, against that of plain attacks alone. */
function mightOf({ state, tables }: World, rounds: number): number {
  const gains = SKILL_IDS.filter((id) => state.hero.skills[id]).map((id) => {
    const { power, hits, cooldownSeconds } = tables.skills[id];
    const casts = Math.ceil(rounds / Math.max(1, cooldownSeconds / ROUND_SECONDS));
    return Math.max(0, power * hits - 1) * casts;
  });
  const best = gains.sort((a, b) => b - a).slice(0, tables.trials.measuredAttacks);
  return 1 + best.reduce((sum, gain) => sum + gain, 0) / rounds;
}

export function daemonHp(world: World, daemon: DaemonId): number {
  const { hp, rounds } = world.tables.daemons[daemon];
  return Math.max(1, Math.round((hp * mightOf(world, rounds)) / HP_STEP)) * HP_STEP;
}

export function scriptOf({ tables }: World, daemon: DaemonId, hp: number): Script {
  const { rounds, lines, loopsTo, quirks } = tables.daemons[daemon];
  return { hp, rounds, lines, loopsTo, quirks };
}

export function trialOf(world: World, daemon: DaemonId, hp: number, loadout: Loadout): Trial {
  const challenger = { ...loadout, class: world.state.hero.class, bonuses: {} };
  return fightTrial(challenger, scriptOf(world, daemon, hp), world.tables);
}

export function face(world: World, daemon: DaemonId, { rules, uniques }: Loadout): void {
  const { tactics, tally } = world.state;
  const loadout = copy({ rules, uniques });
  if (!canFace(world, daemon) || !canUse(world, loadout)) return;
  const hp = daemonHp(world, daemon);
  const { won } = trialOf(world, daemon, hp, loadout);
  const { beaten = false, losses = 0 } = tactics.daemons[daemon] ?? {};
  const { prize } = world.tables.daemons[daemon];
  const isFirstWin = won && !beaten;
  tactics.daemons[daemon] = { beaten: beaten || won, losses: losses + Number(!won), loadout };
  tactics.trial = { daemon, hp, prize: isFirstWin && !tactics.found.includes(prize) ? prize : null };
  if (!isFirstWin) return;
  tally.daemons++;
  notify(world, { type: 'daemon', daemon });
  grantUnique(world, prize);
  awardHonours(world);
}
