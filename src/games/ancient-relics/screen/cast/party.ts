/** The heroes: one, two side by side, or two face to face. */
import type { Figures } from '../../../../kit/three/figures.ts';
import type { Action } from '../../../../kit/three/pose.ts';
import { byId, idsOf, itemAt } from '../../../../sim/ids.ts';
import { HERO_IDS, type HeroId, type PowerId } from '../../content/heroes.ts';
import type { Tables } from '../../content/tables.ts';
import type { Beat, Harm } from '../../protocol-script.ts';
import type { Standing, View } from '../../protocol-view.ts';
import { COLOURS, isInTomb, type Setup } from '../../protocol.ts';
import { Actor, type Bearing, type Gesture, type Mark } from './actor.ts';
import { BEATEN, FALLEN, hurl, jab, leap, TRIUMPHANT, WEARY } from './gestures.ts';
import { heroLook, type Look } from './looks.ts';
import { BURSTS } from './pictures.ts';
import type { Scene } from './scene.ts';

const WEARY_SHARE = 0.3;
const CHEERED_WAVE = 2;
const POWERS: Record<PowerId, Gesture> = { pick: hurl('slam'), sweep: leap(0.35, 1) };
/** A strike is the hero's own blow. */
const CASTS: Partial<Record<Harm, Action>> = { shot: 'throw', hex: 'cast' };

export class Party {
  private readonly wardrobe: Record<HeroId, { look: Look; figures: Figures }>[];
  private actors: Actor[] = [];
  private standing: Standing | null = null;
  private turn = 0;
  private isOver = false;

  constructor(
    private readonly scene: Scene,
    private readonly setup: Setup,
    private readonly tables: Tables,
  ) {
    const colours = idsOf(COLOURS).slice(0, setup.contest ? undefined : 1);
    this.wardrobe = colours.map((usual, seat) =>
      byId(HERO_IDS, (hero) => {
        const look = heroLook(hero, setup.seats?.[seat]?.colour ?? usual);
        return { look, figures: scene.diorama.figures(look.model) };
      }),
    );
  }

  /** The hero whose turn it is. */
  get leader(): Actor | undefined {
    return this.actors[this.turn];
  }

  get isBusy(): boolean {
    return this.actors.some((actor) => actor.isBusy);
  }

  settle(view: View, isCut: boolean): void {
    if (isCut) {
      this.actors = view.players.map(({ hero }, seat) => {
        const { look, figures } = itemAt(this.wardrobe, seat)[hero];
        const facing = this.setup.contest === 'versus' && seat > 0 ? -1 : 1;
        return new Actor(this.scene, figures, look, facing, this.markOf(seat));
      });
    }
    this.isOver = view.phase === 'won' || view.phase === 'lost';
    this.follow(view, view);
    if (isCut) for (const actor of this.actors) actor.finish();
  }

  hear(beat: Beat): void {
    const { scene, leader, actors } = this;
    if (!leader) return;
    switch (beat.type) {
      case 'standing':
        return this.isOver ? undefined : this.follow(beat.standing, null);
      case 'power':
        scene.burst(BURSTS.halo, leader.pose);
        return leader.play(POWERS[beat.power]);
      case 'cleared':
        if (beat.wave >= CHEERED_WAVE) leader.play(leap(0.3));
        else if (!isInTomb(this.setup) && !leader.isBusy) leader.play(jab(leader.look.action, 0.4));
        return;
      case 'struck': {
        const cast = CASTS[beat.harm];
        if (cast) leader.play(jab(cast, 0.1));
        else if (beat.harm === 'strike') leader.play(jab(leader.look.action, 0.9));
        return;
      }
      case 'gained':
        return this.gain(leader, beat);
      case 'hurt':
        return this.suffer(leader, beat);
      case 'forfeited':
        scene.burst(beat.what === 'gold' ? BURSTS.coins : BURSTS.spell, leader.pose);
        return leader.flinch('#b548f5', 0.5);
      case 'power-ready':
      case 'charm-taken':
      case 'bought':
        return scene.burst(BURSTS.glints, leader.pose);
      case 'revived':
        scene.burst(BURSTS.rage, leader.pose, 0.4, 1.4);
        return leader.play(leap(0.7, 1));
      case 'room-cleared':
      case 'ended':
        this.isOver = beat.type === 'ended';
        if (beat.type === 'ended' && (beat.outcome === 'lost' || this.setup.contest === 'versus')) return;
        return actors.forEach((actor) => actor.play(leap(0.5, 1)));
      default:
    }
  }

  draw(seconds: number): void {
    const { leader, standing } = this;
    const { sprites } = this.scene.diorama;
    for (const actor of this.actors) actor.draw(seconds);
    if (!leader || !standing || this.isOver) return;
    const { x, y, z, scale } = leader.pose;
    const { tomb, players } = standing;
    if (tomb && tomb.shield > 0) {
      const strength = 0.4 + (0.6 * tomb.shield) / tomb.mostShield;
      sprites.in('#74d4ff', strength, 0.3).add('dome', x, y + scale * 0.9, z, scale * 1.15, 0, 0.82);
    }
    const { hero, charge } = itemAt(players, this.turn);
    if (charge < this.tables.heroes[hero].charge) return;
    sprites.in('#ffd76a', 0.2, 0.9).add('glow', x, y + scale * 0.9, z, scale * 1.3);
    sprites.in('#fff6c8').add('star', x - leader.facing * scale * 0.6, y + scale * 1.75, z + 1, scale * 0.3);
  }

  private markOf(seat: number): Mark {
    const { contest } = this.setup;
    const leads = seat === this.turn;
    if (contest === 'versus')
      return { across: (seat * 2 - 1) * (leads ? 0.14 : 0.19), z: leads ? 0.9 : -0.3 };
    if (contest) return leads ? { across: -0.385, z: 1.8 } : { across: -0.31, z: -1.6 };
    return { across: isInTomb(this.setup) ? -0.34 : -0.22, z: 0.9 };
  }

  private bearingOf(seat: number, { tomb }: Standing, view: View | null): Bearing | null {
    if (!view || !this.isOver) return tomb && tomb.hp <= tomb.mostHp * WEARY_SHARE ? WEARY : null;
    if (this.setup.contest === 'versus') return (view.winner ?? seat) === seat ? TRIUMPHANT : BEATEN;
    if (view.phase === 'won') return TRIUMPHANT;
    return tomb ? FALLEN : BEATEN;
  }

  private follow(standing: Standing, view: View | null): void {
    this.standing = standing;
    this.turn = standing.turn;
    this.actors.forEach((actor, seat) => {
      actor.goTo(this.markOf(seat), 0.35);
      actor.hold(this.bearingOf(seat, standing, view));
      actor.stainShare = seat === this.turn || this.isOver ? 0 : 0.12;
    });
  }

  private gain(hero: Actor, { gain, amount }: Extract<Beat, { type: 'gained' }>): void {
    const { scene } = this;
    if (gain === 'shield') {
      scene.burst(BURSTS.guard, hero.pose, 0.7);
      scene.count(hero, amount, '#8cdcff', 0.8);
      hero.play(jab('shove', 0));
    } else if (gain === 'heal') {
      scene.burst(BURSTS.heal, hero.pose, 0.6);
      scene.count(hero, amount, '#92ff88', -0.5);
      hero.flinch('#92ff88', 0);
    }
  }

  private suffer(hero: Actor, { damage, blocked }: Extract<Beat, { type: 'hurt' }>): void {
    const { scene } = this;
    scene.burst(BURSTS.sparks, hero.pose);
    scene.burst(damage > 0 ? BURSTS.blow : BURSTS.guard, hero.pose, 0.9, 1.3);
    if (blocked > 0) scene.count(hero, -blocked, '#c8ecff', 1);
    if (damage > 0) scene.count(hero, -damage, '#ff6a5a', -0.3);
    hero.flinch(damage > 0 ? '#ff2a3a' : '#74d4ff', damage > 0 ? 1 : 0.35);
  }
}
