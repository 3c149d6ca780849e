/** What the HUD shows. It follows the picture, which is behind the rules while a move is played out. */
import { signal, type Signal } from '@preact/signals';
import type { Stage } from '../../../../kit/screen.ts';
import { hudText as text } from '../../../../locales/generated/ancient-relics/hud.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { CharmId } from '../../content/charms.ts';
import type { Beat } from '../../protocol-script.ts';
import type { Player, Standing, View } from '../../protocol-view.ts';
import { COLOURS, type AncientRelics } from '../../protocol.ts';

export class Readings {
  /** The last view that the picture has caught up with. */
  readonly view: Signal<View>;
  /** The figures, as far as the picture has told them. */
  readonly standing: Signal<Standing>;
  readonly isSettled = signal(true);
  /** True as soon as the rules have left the choices, so that their sheet does not hide the way into the next room. */
  readonly isInRoom = signal(false);
  /** How often each charm has been seen to work. */
  readonly charmWorks = signal<Partial<Record<CharmId, number>>>({});
  /** By seat, in a shared match. */
  readonly names = signal<readonly string[] | undefined>(undefined);

  constructor(
    readonly stage: Stage<AncientRelics>,
    first: View,
  ) {
    this.view = signal(first);
    this.standing = signal(first);
  }

  hear(beat: Beat): void {
    const works = this.charmWorks.peek();
    if (beat.type === 'standing') this.standing.value = beat.standing;
    if (beat.type === 'charmed')
      this.charmWorks.value = { ...works, [beat.charm]: (works[beat.charm] ?? 0) + 1 };
  }

  /** Whether a person at this device plays the seat. */
  holds(seat: number): boolean {
    return !this.stage.watching && this.stage.seats.includes(seat);
  }

  /** The player whose power the HUD shows: this device's, or of two at one device the one to move. */
  get player(): Player {
    const { players, turn } = this.standing.value;
    return itemAt(players, this.stage.seats.includes(turn) ? turn : this.stage.seat);
  }

  nameOf(seat: number): string {
    const { setup, seats } = this.stage;
    const given = this.names.value?.[seat] ?? setup.seats?.[seat]?.name;
    return given || (seats.includes(seat) ? text().player({ player: seat + 1 }) : text().bot);
  }

  colourOf(seat: number): string {
    const chosen = this.stage.setup.seats?.[seat]?.colour;
    return chosen ? COLOURS[chosen] : itemAt(Object.values(COLOURS), seat);
  }

  turnWords(seat: number): string {
    const isOwn = this.stage.seats.length === 1 && this.holds(seat);
    return isOwn ? text().yourTurn : text().turnOf({ name: this.nameOf(seat) });
  }
}
