import type { DaemonId } from '../content/daemons.ts';
import { DAEMON_IDS } from '../content/tables.ts';
import type { DaemonView, TacticsView } from '../protocol.ts';
import { copy } from './copy.ts';
import { canFace, daemonHp, scriptOf, trialOf } from './daemons.ts';
import { viewDraft } from './draft-report.ts';
import type { World } from './state.ts';
import { openConditions } from './tactics.ts';

function viewDaemon(world: World, id: DaemonId): DaemonView {
  const { hero, tactics } = world.state;
  const own = { rules: hero.rules, uniques: hero.uniques };
  const { beaten = false, losses = 0, loadout = own } = tactics.daemons[id] ?? {};
  return {
    id,
    open: canFace(world, id),
    beaten,
    losses,
    hinted: losses >= world.tables.trials.hintAfterLosses,
    script: scriptOf(world, id, daemonHp(world, id)),
    loadout,
  };
}

function viewTrial(world: World): TacticsView['trial'] {
  const { trial, daemons } = world.state.tactics;
  const loadout = trial && daemons[trial.daemon]?.loadout;
  if (!trial || !loadout) return null;
  return { ...trialOf(world, trial.daemon, trial.hp, loadout), daemon: trial.daemon, prize: trial.prize };
}

export function viewTactics(world: World): TacticsView {
  const { hero, tactics, draft } = world.state;
  return {
    conditions: openConditions(world),
    ...copy({
      uniques: { found: tactics.found, fitted: hero.uniques },
      builds: tactics.builds,
      daemons: DAEMON_IDS.map((id) => viewDaemon(world, id)),
    }),
    trial: viewTrial(world),
    draft: draft && viewDraft(world, draft),
  };
}
