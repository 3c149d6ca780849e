/** A trial's foe as the screen needs it: a Daemon, or a Draft's boss. */
import { daemonsText } from '../../../../locales/generated/ascii-never-die/daemons.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { idsOf } from '../../../../sim/ids.ts';
import type { BossId } from '../../content/bosses.ts';
import type { DaemonId } from '../../content/daemons.ts';
import { regions } from '../../content/regions.ts';
import { LANDS, PROCESS_TABLE } from '../art/lands.ts';
import type { Land } from '../art/landscape.ts';
import type { Cue, Piece } from '../scene/pieces.ts';
import { daemonActor, foeActor } from '../scene/players.ts';

export interface Opponent {
  name: string;
  /** Names the land, and no other. */
  place: string;
  land: Land;
  act(part: { beat: number; column?: number; cue?: Cue | undefined }): Piece[];
}

export function daemonOpponent(daemon: DaemonId): Opponent {
  return {
    name: daemonsText().daemons[daemon].name,
    place: 'daemons',
    land: PROCESS_TABLE,
    act: (part) => daemonActor({ ...part, daemon }),
  };
}

export function bossOpponent(foe: BossId): Opponent {
  const region = idsOf(regions).find((id) => regions[id].boss === foe) ?? 'ring-zero';
  return {
    name: foesText()[foe].name,
    place: region,
    land: LANDS[region],
    act: (part) => foeActor({ ...part, foe }),
  };
}
