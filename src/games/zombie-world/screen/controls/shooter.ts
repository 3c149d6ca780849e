/** The player's hands. Every device works through these, and the picture follows them ahead of the rules. */
import type { Hold } from '../../../../kit/input/holds.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { gameOption } from '../../../../kit/settings.ts';
import { clamp, distance, type Point } from '../../../../sim/maths.ts';
import { about } from '../../about.ts';
import { aimAt, aimFromRadians, aimRadians, TOWER } from '../../content/field.ts';
import type { PartRow } from '../../content/parts.ts';
import { isCranked, isDrawn, rangePixels, type WeaponId } from '../../content/weapons.ts';
import { FULL_TENSION, type Command, type Event, type Gesture } from '../../protocol.ts';
import type { GunView, Step, View, ZombieWorld } from '../../protocol.ts';
import type { Hands } from '../viewport.ts';

export type Need = Step | 'ammo' | 'draw';

const QUARTER_TURN = Math.PI / 2;
/** How long the right gesture is shown after a wrong one. */
const CORRECTION_SECONDS = 1.6;
/** A string drawn less than this is eased off, not loosed. */
const LEAST_DRAW = 4;

export function needOf({ weapon, guns }: View): Need {
  if (guns[weapon].ammo === 0) return 'ammo';
  return isDrawn(weapon) ? 'draw' : guns[weapon].next;
}

export function isReady(need: Need): need is 'fire' | 'draw' {
  return need === 'fire' || need === 'draw';
}

export function sensitivity(): number {
  return Number(gameOption(about, 'sensitivity')) / 100;
}

export class Shooter {
  radians: number;
  placing: Hands['placing'] = null;
  /** Counts down after a wrong gesture. */
  correctionSeconds = 0;
  private sentAim: number;
  /** The string's tension while a hand is on it. */
  private heldTension: number | null = null;

  constructor(
    private readonly stage: Stage<ZombieWorld>,
    public view: View,
  ) {
    this.radians = aimRadians(view.aim);
    this.sentAim = view.aim;
  }

  get gun(): GunView {
    return this.view.guns[this.view.weapon];
  }

  get need(): Need {
    return needOf(this.view);
  }

  get aim(): number {
    return aimFromRadians(this.radians);
  }

  get tension(): number {
    return this.heldTension ?? this.gun.tension;
  }

  get landingPixels(): number | null {
    if (!this.heldTension || !this.gun.arcs) return this.view.landingPixels;
    const pixels = rangePixels(this.stage.tables.shots, this.heldTension / FULL_TENSION);
    return Math.min(pixels, this.fitted?.tether?.reachPixels ?? Infinity);
  }

  /** What the trigger would do now, in place of a shot. */
  get otherUse(): 'stab' | 'burst' | null {
    const { fitted, need, gun } = this;
    if (fitted?.detonator && gun.primed && need !== 'fire') return 'burst';
    return fitted?.bayonet && need !== 'fire' ? 'stab' : null;
  }

  private get fitted(): PartRow | null {
    return this.gun.part && this.stage.tables.parts[this.gun.part];
  }

  receive(view: View, events: readonly Event[]): void {
    const spent = isCranked(view.weapon) && this.need === 'fire' && needOf(view) !== 'fire';
    if (spent || view.weapon !== this.view.weapon) this.heldTension = null;
    if (needOf(view) !== this.need) this.correctionSeconds = 0;
    this.view = view;
    if (this.stage.watching) this.radians = aimRadians(view.aim);
    else if (events.some(({ type }) => type === 'fumbled')) this.correct();
  }

  /** Brings a run in line with the hands: it may have been saved with a finger down, or under other settings. */
  takeOver(): void {
    const { weapon, triggerDown, scoped, assisted } = this.view;
    if (isDrawn(weapon) && this.gun.tension > 0) this.send({ type: 'tension', tension: 0 });
    if (triggerDown) this.send({ type: 'trigger', down: false });
    if (scoped) this.send({ type: 'scope', down: false });
    const on = gameOption(about, 'assisted-reload') === true;
    if (on !== assisted) this.send({ type: 'assist', on });
  }

  correct(): void {
    if (this.correctionSeconds < CORRECTION_SECONDS / 2) this.correctionSeconds = CORRECTION_SECONDS;
  }

  /** The aim goes first, so that a shot leaves along the line that the player sees. */
  send(command: Command): void {
    this.sendAim();
    this.stage.send(command);
  }

  sendAim(): void {
    if (this.aim === this.sentAim) return;
    this.sentAim = this.aim;
    this.stage.send({ type: 'aim', aim: this.aim });
  }

  pointAlong(radians: number): void {
    this.radians = clamp(radians, -QUARTER_TURN, QUARTER_TURN);
  }

  pointAt(target: Point): void {
    this.pointAlong(aimRadians(aimAt(target)));
  }

  turn(radians: number): void {
    this.pointAlong(this.radians + radians * sensitivity());
  }

  select(weapon: WeaponId): void {
    this.send({ type: 'select', weapon });
  }

  /** With the assist on, starts the whole reload. False if the hands must do the work. */
  reloadAssisted(): boolean {
    if (this.view.assisted) this.send({ type: 'reload' });
    return this.view.assisted;
  }

  work(gesture: Gesture): void {
    if (!this.reloadAssisted()) this.send({ type: 'gesture', gesture });
  }

  pullTrigger(): Hold | null {
    const workable = this.need !== 'fire' && this.need !== 'ammo' && this.need !== 'cool';
    if (this.otherUse === null) return workable && this.reloadAssisted() ? null : this.holdDown('trigger');
    const hold = this.holdDown('trigger');
    if (workable) this.reloadAssisted();
    return hold;
  }

  raiseScope(): Hold {
    return this.holdDown('scope');
  }

  /** Draws the bow or winds the crossbow. */
  strain(tension: number): void {
    if (this.need === 'ammo') return this.correct();
    // An arrow that was loosed during the bow's gap is still waiting, and a new draw would change its range.
    if (isDrawn(this.view.weapon) && this.heldTension === null && this.gun.tension > 0) return;
    const before = Math.round(this.tension);
    this.heldTension = clamp(tension, 0, FULL_TENSION);
    const whole = Math.round(this.heldTension);
    if (whole !== before) this.send({ type: 'tension', tension: whole });
  }

  /** A wound crossbow never slips back to slack, which would leave its bolt with no range. */
  wind(tension: number): void {
    this.strain(Math.max(tension, this.tension > 0 ? 1 : 0));
  }

  leaveString(): void {
    this.heldTension = null;
  }

  /** The tension that lands an arrow just past a place, so that its low stretch covers it. */
  tensionFor(target: Point): number {
    if (!this.gun.arcs) return FULL_TENSION;
    const { nearestPixels, farthestPixels, lowPixels } = this.stage.tables.shots;
    const pixels = distance(TOWER, target) + lowPixels / 4;
    return clamp(
      ((pixels - nearestPixels) / (farthestPixels - nearestPixels)) * FULL_TENSION,
      5,
      FULL_TENSION,
    );
  }

  /** The ends of a draw of the bow. */
  nock(): Required<Pick<Hold, 'release' | 'cancel'>> {
    const cancel = (): void => {
      if (isDrawn(this.view.weapon) && this.heldTension) this.send({ type: 'tension', tension: 0 });
      this.leaveString();
    };
    const release = (): void => {
      if (!isDrawn(this.view.weapon)) return;
      if (this.tension < LEAST_DRAW) {
        this.correct();
        return cancel();
      }
      this.send({ type: 'trigger', down: false });
      this.leaveString();
    };
    return { release, cancel };
  }

  private holdDown(type: 'trigger' | 'scope'): Hold {
    const { weapon } = this.view;
    this.send({ type, down: true });
    // A change of weapon lets go by itself, and a second release would loose the next one's arrow.
    const letGo = (): void => {
      if (this.view.weapon === weapon) this.send({ type, down: false });
    };
    return { release: letGo, cancel: letGo };
  }
}
