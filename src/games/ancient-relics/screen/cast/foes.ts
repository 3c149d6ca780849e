/** The guardians. Each keeps to its lane, over its plate, and comes down it a step with each move. */
import type { Figures } from '../../../../kit/three/figures.ts';
import { byId } from '../../../../sim/ids.ts';
import { GUARDIAN_IDS, MOST_GUARDIANS, type ActId, type GuardianId } from '../../content/guardians.ts';
import type { Tables } from '../../content/tables.ts';
import type { Beat, Harm } from '../../protocol-script.ts';
import type { Guardian, Tomb } from '../../protocol-view.ts';
import { overshoot } from '../board/timeline.ts';
import { Actor, type Bearing, type Mark } from './actor.ts';
import { charge, DROP, EMERGE, hurl, LANDS_SECONDS, leap, PERISH, poised } from './gestures.ts';
import { GUARDIAN_LOOKS } from './looks.ts';
import { BURSTS, type CastBurst } from './pictures.ts';
import type { Scene } from './scene.ts';

const DOORWAY: Mark = { across: 0, z: -1.9 };
const STEP_SECONDS = 0.3;
/** Between the hero's last blow and a guardian's answer, so that the two are not seen as one. */
const ANSWER_SECONDS = 0.2;
const SIGN_SECONDS = 0.25;

const HARMS: Record<Harm, { burst: CastBurst; colour: string }> = {
  strike: { burst: BURSTS.slash, colour: '#ffffff' },
  shot: { burst: BURSTS.shot, colour: '#ffffff' },
  hex: { burst: BURSTS.hex, colour: '#e08cff' },
  poison: { burst: BURSTS.venom, colour: '#a5e22a' },
  reflect: { burst: BURSTS.blow, colour: '#74d4ff' },
  riddle: { burst: BURSTS.halo, colour: '#ffe37a' },
};

/** Any other act is thrown at the board. */
const MANNERS: Partial<Record<ActId, 'charge' | 'conjure'>> = {
  attack: 'charge',
  bite: 'charge',
  steal: 'charge',
  drain: 'conjure',
  mend: 'conjure',
  summon: 'conjure',
  whirl: 'conjure',
};

interface Foe {
  readonly actor: Actor;
  readonly lane: number;
  readonly isBoss: boolean;
  readonly poised: Bearing;
  /** What it does after the next move, and how far the sign of that has risen. */
  due: ActId | null;
  shown: number;
  isSlain: boolean;
}

/** The scene is cut into equal columns, and the first is the hero's. A boss stands behind its helpers. */
function markOf({ lane, isBoss }: Pick<Foe, 'lane' | 'isBoss'>, steps: number): Mark {
  const away = Math.min(steps, 4) - 1 + Math.max(0, steps - 4) * 0.3;
  const across = (lane + 1.5) / (MOST_GUARDIANS + 1) - 0.5;
  if (isBoss) return { across: across - 0.01 + away * 0.025, z: -0.65 - away * 0.25 };
  return { across: across - 0.035 - lane * 0.012 + away * 0.016, z: -0.15 - away * 0.42 };
}

export class Foes {
  private readonly figures: Record<GuardianId, Figures>;
  private readonly all = new Map<number, Foe>();

  constructor(
    private readonly scene: Scene,
    private readonly tables: Tables,
  ) {
    this.figures = byId(GUARDIAN_IDS, (id) => scene.diorama.figures(GUARDIAN_LOOKS[id].model));
  }

  get isBusy(): boolean {
    for (const { actor, due, shown } of this.all.values())
      if (actor.isBusy || (due && shown < 1)) return true;
    return false;
  }

  actorOf(id: number): Actor | undefined {
    return this.all.get(id)?.actor;
  }

  settle(tomb: Tomb, isCut: boolean): void {
    if (isCut) this.all.clear();
    this.follow(tomb);
    if (!isCut) return;
    for (const foe of this.all.values()) {
      foe.actor.finish();
      foe.shown = 1;
    }
  }

  /** Returns the seconds for which the next beat should wait. */
  hear(beat: Beat, hero: Actor): number {
    const foe = 'id' in beat ? this.all.get(beat.id) : undefined;
    const { scene } = this;
    if (beat.type === 'standing' && beat.standing.tomb) this.follow(beat.standing.tomb);
    else if (beat.type === 'room-entered')
      return Math.max(0, ...beat.guardians.map((one) => this.enter(one)));
    else if (beat.type === 'summoned') this.enter(beat.guardian);
    else if (beat.type === 'advanced') {
      for (const { id, steps } of beat.guardians) this.step(id, steps);
      return beat.guardians.some(({ steps }) => steps === 0) ? ANSWER_SECONDS : 0;
    } else if (beat.type === 'enraged')
      for (const { actor } of this.all.values()) scene.burst(BURSTS.rage, actor.pose, 0.5);
    if (!foe) return 0;
    if (beat.type === 'acted') return this.act(foe, beat, hero);
    if (beat.type === 'struck') this.suffer(foe, beat);
    else if (beat.type === 'slain') this.perish(foe, beat.id);
    else if (beat.type === 'pushed') {
      scene.burst(BURSTS.dust, foe.actor.pose, 0.1);
      this.step(beat.id, beat.steps);
    } else if (beat.type === 'mended') {
      scene.burst(BURSTS.heal, foe.actor.pose);
      scene.count(foe.actor, beat.amount, '#92ff88');
    }
    return 0;
  }

  draw(seconds: number): void {
    const { diorama, headroom, signMetres } = this.scene;
    for (const foe of this.all.values()) {
      const { actor, due } = foe;
      if (foe.isSlain && !actor.isBusy) continue;
      actor.draw(seconds);
      if (!due) continue;
      foe.shown = Math.min(1, foe.shown + seconds / SIGN_SECONDS);
      const radius = signMetres * 0.66;
      const above = actor.height + radius * 0.9;
      const y = Math.min(above, headroom - radius * 1.4);
      // With no room overhead, it goes beside the head.
      const x = actor.pose.x - Math.min(1, above - y) * actor.pose.scale * 0.9;
      diorama.labels.in().add(due, x, y, actor.pose.z, radius * overshoot(foe.shown));
    }
  }

  private post({ id, kind, lane, steps }: Guardian, from?: Mark): Foe {
    const look = GUARDIAN_LOOKS[kind];
    const place = { lane, isBoss: this.tables.guardians[kind].boss };
    const start = (!place.isBoss && from) || markOf(place, steps);
    const actor = new Actor(this.scene, this.figures[kind], look, -1, start);
    const foe = { ...place, actor, poised: poised(look.action), due: null, shown: 0, isSlain: false };
    this.all.set(id, foe);
    return foe;
  }

  private enter(guardian: Guardian): number {
    const { scene } = this;
    const foe = this.post(guardian, DOORWAY);
    foe.actor.goTo(markOf(foe, guardian.steps), 0.75);
    foe.actor.play(foe.isBoss ? DROP : EMERGE);
    if (!foe.isBoss) return 0;
    scene.timeline.after(LANDS_SECONDS.drop, () => {
      scene.shake(1);
      scene.burst(BURSTS.dust, foe.actor.pose, 0.1, 1.6);
    });
    return LANDS_SECONDS.drop;
  }

  private follow({ guardians, calmMoves }: Tomb): void {
    for (const [id, foe] of this.all) if (!guardians.some((one) => one.id === id)) this.perish(foe, id);
    for (const guardian of guardians.filter(({ hp }) => hp > 0)) {
      const { id, steps, act, poison } = guardian;
      const foe = this.all.get(id) ?? this.post(guardian);
      const due = steps <= 1 ? act : null;
      if (due !== foe.due) foe.shown = 0;
      foe.due = due;
      foe.actor.hold(due && foe.poised);
      foe.actor.stain = poison > 0 ? '#8ce22a' : '#ff2a2a';
      foe.actor.stainShare = poison > 0 || calmMoves < 0 ? 0.22 : 0;
      this.step(id, steps);
    }
  }

  private step(id: number, steps: number): void {
    const foe = this.all.get(id);
    foe?.actor.goTo(markOf(foe, steps), STEP_SECONDS);
  }

  private act(foe: Foe, { id, act, steps }: Extract<Beat, { type: 'acted' }>, hero: Actor): number {
    const { actor } = foe;
    const manner = MANNERS[act];
    foe.due = null;
    actor.hold(null);
    this.step(id, steps);
    if (manner === 'charge') {
      actor.play(charge(hero));
      return LANDS_SECONDS.charge;
    }
    actor.play(manner ? leap(0.3, 1) : hurl(actor.look.action));
    if (manner) this.scene.burst(BURSTS.spell, actor.pose);
    return LANDS_SECONDS.hurl;
  }

  private suffer({ actor }: Foe, { harm, damage, resisted }: Extract<Beat, { type: 'struck' }>): void {
    const { scene } = this;
    const { burst, colour } = HARMS[harm];
    scene.burst(burst, actor.pose);
    scene.burst(resisted ? BURSTS.glance : BURSTS.sparks, actor.pose, resisted ? 0.5 : 0.9);
    scene.count(actor, -damage, '#fff3c0');
    if (damage > 0) actor.flinch(colour, Math.min(1, 0.4 + damage / 25) / actor.look.scale);
  }

  private perish(foe: Foe, id: number): void {
    if (foe.isSlain) return;
    const { scene } = this;
    const { actor, isBoss } = foe;
    foe.isSlain = true;
    foe.due = null;
    actor.play(PERISH);
    scene.timeline.after(LANDS_SECONDS.perish, () => {
      this.all.delete(id);
      scene.burst(BURSTS.smoke, actor.pose);
      scene.burst(BURSTS.blow, actor.pose, 0.9, 1.7);
      scene.burst({ ...BURSTS.chips, colours: [actor.look.colour] }, actor.pose);
      if (!isBoss) return;
      scene.shake(1);
      scene.burst(BURSTS.halo, actor.pose, 0.9, 1.5);
      scene.burst({ ...BURSTS.coins, count: 24, seconds: 0.9, rise: 6 }, actor.pose);
    });
  }
}
