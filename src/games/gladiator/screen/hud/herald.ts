/** Who is fighting, and a word under a fighter's bar for what has just befallen them. */
import { signal, type Signal } from '@preact/signals';
import type { Snapshot } from '../../../../engine/session.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { aboutText } from '../../../../locales/generated/gladiator/about.ts';
import { hudText } from '../../../../locales/generated/gladiator/hud.ts';
import { otherSide, SIDES, type Loadout, type Pair, type Side, type View } from '../../protocol-view.ts';
import { coloursOf, type Blow, type Event, type Gladiator } from '../../protocol.ts';
import { beatOf } from './beat.ts';

export type Remark = keyof ReturnType<typeof hudText>['remarks'];

/** About a second. */
const REMARK_BEATS = 4;

function remarkOnBlow({ side, result, hold, read, lethal }: Blow): [Side, Remark] | null {
  if (hold && !lethal) return [otherSide(side), hold];
  if (result === 'parried' || result === 'dodged' || result === 'guard-broken')
    return [otherSide(side), result];
  return read && [side, read];
}

function remarkOn(event: Event): [Side, Remark] | null {
  if (event.type === 'blow') return remarkOnBlow(event);
  if (event.type === 'feinted') return [event.side, event.type];
  if (event.type === 'refused' && event.lacks === 'stamina') return [event.side, event.lacks];
  if (event.type === 'effect' && (event.effect === 'poise' || event.effect === 'reprieve'))
    return [event.side, event.effect];
  return null;
}

export class Herald {
  readonly remarks: Pair<Signal<Remark | null>> = [signal(null), signal(null)];
  private readonly beatsLeft: Pair<number> = [0, 0];
  private beat = -1;
  /** Whether the last blow bounced off the player's guard. */
  private isOpening = false;
  /** By seat. A friend who joins a shared match late is not named in its setup. */
  private readonly names: Pair<Signal<string>> = [signal(''), signal('')];

  constructor(private readonly stage: Stage<Gladiator>) {}

  hear({ events, names, view }: Snapshot<Gladiator>): void {
    this.age(view);
    for (const side of SIDES)
      this.names[side].value = names?.[side] ?? this.stage.setup.seats[side]?.name ?? '';
    for (const event of events) {
      const [side, remark] = this.remarkOnLesson(event, view) ?? remarkOn(event) ?? [];
      if (side === undefined || !remark) continue;
      this.remarks[side].value = remark;
      this.beatsLeft[side] = REMARK_BEATS;
    }
  }

  /** Two people may have picked the same fighter, so one with no name is called by their colour. */
  winnersName(side: Side, loadout: Loadout): string {
    const { setup } = this.stage;
    if (setup.players === 1) return this.nameOf(side, loadout);
    return this.names[side].value || aboutText().colours[coloursOf(setup)[side]];
  }

  nameOf(side: Side, { fighter, opponent }: Loadout): string {
    if (opponent) return aboutText().opponents[opponent];
    if (side === 1 && this.stage.setup.mode === 'drill') return hudText().trainer;
    return this.names[side].value || aboutText().fighters[fighter];
  }

  private age(view: View): void {
    const beat = beatOf(view);
    // In these no tick passes, so a remark would stand for ever.
    const isStill = view.phase === 'choosing' || view.phase === 'over';
    if (beat === this.beat && !isStill) return;
    this.beat = beat;
    for (const side of SIDES) if (--this.beatsLeft[side] <= 0 || isStill) this.remarks[side].value = null;
  }

  /** A pupil whose answer to a bounced blow lands, but does not count, is told why. */
  private remarkOnLesson(event: Event, { drill, side }: View): [Side, Remark] | null {
    if (event.type !== 'blow' || drill?.lesson !== 'punish') return null;
    const isLate = this.isOpening && event.side === side && event.result === 'hit' && !event.read;
    this.isOpening = event.side !== side && event.result === 'guarded';
    return isLate ? [side, 'late'] : null;
  }
}
