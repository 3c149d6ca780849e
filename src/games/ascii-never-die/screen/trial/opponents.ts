/** A trial's foe as the screen needs it: a Daemon, or a Draft's boss. */
import { daemonsText } from '../../../../locales/generated/ascii-never-die/daemons.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { idsOf } from '../../../../sim/ids.ts';
import type { BossId } from '../../content/bosses.ts';
import type { DaemonId } from '../../content/daemons.ts';
import { regions, type RegionId } from '../../content/regions.ts';
import type { Cue, Piece } from '../scene/pieces.ts';
import { daemonActor, foeActor } from '../scene/players.ts';

export interface Opponent {
  name: string;
  region: RegionId;
  act(part: { beat: number; column?: number; cue?: Cue | undefined }): Piece[];
}

export function daemonOpponent(daemon: DaemonId, level: number): Opponent {
  return {
    name: daemonsText().daemons[daemon].name,
    region: idsOf(regions).findLast((id) => regions[id].level <= level) ?? 'boot-sector',
    act: (part) => daemonActor({ ...part, daemon }),
  };
}

export function bossOpponent(foe: BossId): Opponent {
  return {
    name: foesText()[foe].name,
    region: idsOf(regions).find((id) => regions[id].boss === foe) ?? 'ring-zero',
    act: (part) => foeActor({ ...part, foe }),
  };
}
