/** All of the other side in the picture: the horde, its leaders, their warnings, and what is used against them. */
import type { Tracks } from '../../../../kit/three/tracks.ts';
import type { EnemyId } from '../../content/enemies.ts';
import type { Tables } from '../../content/tables.ts';
import type { BossId } from '../../content/tour.ts';
import type { SeenEnemy, SeenWarning } from '../../protocol-field.ts';
import type { Event, View } from '../../protocol.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { drawBlowTrail } from './blow-trails.ts';
import { BossFixtures } from './boss-fixtures.ts';
import { Enemies } from './enemies.ts';
import { reactToFoes, type Effects } from './foe-reactions.ts';
import { Leaders } from './leaders.ts';
import { Leashes } from './leashes.ts';
import { Payloads } from './payloads.ts';
import { rosterOf } from './roster.ts';
import { Warnings } from './warnings.ts';

export class Foes {
  private readonly leaderKinds: ReadonlySet<EnemyId>;
  private readonly enemies: Enemies;
  private readonly leaders: Leaders;
  private readonly leashes: Leashes;
  private readonly fixtures: BossFixtures;
  private readonly payloads: Payloads;
  private readonly warnings: Warnings;
  /** How far a leader is through a strike in this frame, or -1. */
  private struck = -1;

  /** `boss` is the Tour's, and null in the other modes. */
  constructor(
    private readonly effects: Effects,
    tracks: Tracks,
    private readonly tables: Tables,
    boss: BossId | null,
  ) {
    const { arena } = effects;
    const roster = rosterOf(tables, boss);
    const leaders = roster.filter((kind) => tables.enemies[kind].rank === 'boss');
    this.leaderKinds = new Set(leaders);
    this.enemies = new Enemies(
      arena,
      tracks,
      tables,
      roster.filter((kind) => !leaders.includes(kind)),
    );
    this.leaders = new Leaders(arena, tracks, tables, leaders);
    this.leashes = new Leashes(arena, tables, leaders, this.leaders.pose);
    this.fixtures = new BossFixtures(arena, leaders, this.leaders.pose);
    this.payloads = new Payloads(arena);
    this.warnings = new Warnings(arena, tracks, tables, this.payloads);
  }

  answer(event: Event, view: View): void {
    reactToFoes(this.effects, this.tables, event, view.king);
    switch (event.type) {
      case 'killed':
        if (this.leaderKinds.has(event.enemy)) return this.leaders.fell(event.enemy, event);
        return this.enemies.fell(event.enemy, event, event.radians);
      case 'struck':
        if (ENEMY_LOOKS[event.enemy].payload?.comes === 'thrown') this.payloads.thrown(event);
        return;
      case 'king-stunned':
        return this.fixtures.spend();
      case 'mirror-struck':
        return this.fixtures.reflect();
      case 'wave-cleared':
      case 'won':
        return this.enemies.vanish();
    }
  }

  begin(view: View, elapsedSeconds: number): void {
    const { hero, king } = view;
    this.struck = -1;
    this.enemies.begin(hero, elapsedSeconds);
    this.leaders.begin(king, elapsedSeconds);
    this.leashes.begin(king);
    this.warnings.begin(view);
  }

  readonly drawEnemy = (enemy: SeenEnemy): void => {
    if (this.leaderKinds.has(enemy.kind)) {
      if (enemy.action === 'striking') this.struck = enemy.progress;
      return this.leaders.draw(enemy);
    }
    const track = this.enemies.draw(enemy);
    if (track) this.leashes.tie(enemy.kind, track);
  };

  /** Enemies' rows come before warnings'. */
  readonly drawWarning = (warning: SeenWarning): void => {
    this.warnings.draw(warning);
    if (this.struck >= 0) drawBlowTrail(this.effects.arena, warning, this.struck);
  };

  end(view: View, elapsedSeconds: number): void {
    this.enemies.end();
    this.leashes.end();
    this.payloads.end();
    this.fixtures.draw(view, elapsedSeconds);
  }
}
