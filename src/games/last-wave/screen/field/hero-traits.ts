/** Shows the traits that the hero has now, from whichever source. */
import { wrapAngle } from '../../../../sim/maths.ts';
import type { Pose } from '../../../../kit/three/pose.ts';
import type { Track } from '../../../../kit/three/tracks.ts';
import type { HeroId } from '../../content/heroes.ts';
import type { Perk } from '../../content/perks.ts';
import { RELIC_IDS, type Tables } from '../../content/tables.ts';
import { byId } from '../../../../sim/ids.ts';
import type { RelicId } from '../../content/relics.ts';
import type { Event, View } from '../../protocol.ts';
import { TRAIT_LOOKS, type TraitLook } from '../looks/traits.ts';
import type { Arena } from './pictures.ts';
import type { Bearer } from './trait-signs.ts';

const TURNS_PER_SECOND = 22;
const GUARD_SECONDS = 0.25;

function looksOf({ traits = [] }: Perk): TraitLook[] {
  return traits.flatMap((trait) => TRAIT_LOOKS[trait] ?? []);
}

export class HeroTraits {
  readonly bearer: Bearer;
  private readonly own: TraitLook[];
  private readonly byRelic: Record<RelicId, TraitLook[]>;
  private tokens = 0;

  constructor(arena: Arena, tables: Tables, hero: HeroId, pose: Pose) {
    this.bearer = { arena, tables, pose, heading: Math.PI / 2, seconds: 0, stillSeconds: 0, guard: 0 };
    const edicts = Object.values(tables.edicts).filter(({ inForce }) => inForce);
    this.own = [tables.heroes[hero], ...edicts].flatMap(looksOf);
    this.byRelic = byId(RELIC_IDS, (id) => looksOf(tables.relics[id]));
  }

  answer({ type }: Event, { relics }: View, hero: Track): void {
    if (type === 'guarded') this.bearer.guard = 1;
    this.throwBursts(this.own, type, hero);
    for (const { id } of relics) this.throwBursts(this.byRelic[id], type, hero);
  }

  /** Call it once the pose is set, and before the figure is drawn. */
  draw(view: View, elapsedSeconds: number): void {
    const { bearer } = this;
    const { heading, metresPerSecond } = view.hero;
    bearer.heading += wrapAngle(heading - bearer.heading) * Math.min(1, elapsedSeconds * TURNS_PER_SECOND);
    bearer.seconds = bearer.arena.lighting.uniforms.seconds.value;
    const still = metresPerSecond === 0 && view.phase === 'wave';
    bearer.stillSeconds = still ? bearer.stillSeconds + elapsedSeconds : 0;
    this.tokens = 0;
    this.show(this.own, view);
    for (const { id, spent } of view.relics) if (!spent) this.show(this.byRelic[id], view);
    bearer.guard = Math.max(0, bearer.guard - elapsedSeconds / GUARD_SECONDS);
  }

  private throwBursts(looks: TraitLook[], type: Event['type'], { x, z }: Track): void {
    for (const { bursts } of looks) {
      const burst = bursts?.[type];
      if (burst) this.bearer.arena.particles.burst(burst, x, 1.2, z);
    }
  }

  private show(looks: TraitLook[], view: View): void {
    const { arena, pose, seconds } = this.bearer;
    for (const { sign, token } of looks) {
      sign?.(this.bearer, view);
      if (!token) continue;
      const place = this.tokens++;
      const bob = Math.sin(seconds * 3 + place * 2);
      const x = pose.x + (place % 2 ? -1.7 : 1.7);
      const height = 4.2 - Math.floor(place / 2) * 1.4 + bob * 0.15;
      arena.labels.in(token.colour).add(token.picture, x, height, pose.z, 0.38, bob * 0.2);
    }
  }
}
