/** The ties between a champion and the beasts that shield her. */
import { WARD } from '../../../../colosseum/cast/palette.ts';
import type { Pose } from '../../../../kit/three/pose.ts';
import type { Track } from '../../../../kit/three/tracks.ts';
import type { EnemyId } from '../../content/enemies.ts';
import type { Tables } from '../../content/tables.ts';
import type { KingView } from '../../protocol.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import type { Arena } from './pictures.ts';
import { summonedBy } from './roster.ts';

/** They are in the colour of a priest's ward, which does the same. */
export class Leashes {
  private readonly beasts: ReadonlyMap<EnemyId, ReadonlySet<EnemyId>>;
  private readonly metres: number;
  private held: ReadonlySet<EnemyId> | undefined;

  /** `holder` is how she stands. */
  constructor(
    private readonly arena: Arena,
    tables: Tables,
    leaders: readonly EnemyId[],
    private readonly holder: Pose,
  ) {
    const holders = leaders.filter((kind) => ENEMY_LOOKS[kind].leader?.leashes);
    this.beasts = new Map(holders.map((kind) => [kind, new Set(summonedBy(tables, kind))]));
    this.metres = tables.stagecraft.beasts.metres;
  }

  begin(king: KingView | null): void {
    this.held = king?.armoured ? this.beasts.get(king.kind) : undefined;
  }

  tie(kind: EnemyId, beast: Track): void {
    if (!this.held?.has(kind)) return;
    const east = beast.x - this.holder.x;
    const south = beast.z - this.holder.z;
    const metres = Math.sqrt(east * east + south * south);
    if (metres > this.metres) return;
    this.arena.floor.in(WARD).streak(beast.x, beast.z, Math.atan2(south, east), metres, 0.13, 0);
    this.arena.floor.ring(beast.x, beast.z, 0.8, 0.1, 0.6);
  }

  end(): void {
    if (!this.held) return;
    const { x, z, scale } = this.holder;
    this.arena.floor.in(WARD, 0.6).ring(x, z, this.metres, 0.07, 0.2);
    this.arena.sprites.in(WARD, 0.6).add('bubble', x, scale * 0.9, z - scale * 0.4, scale * 1.3);
    this.arena.labels.in().add('ward', x, scale * 2.5, z - scale * 1.1, 0.6);
  }
}
