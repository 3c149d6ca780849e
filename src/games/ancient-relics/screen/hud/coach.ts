/** Picks the tip for each settled board, and points out a swap after a wait. A tip stands until the next move. */
import { signal } from '@preact/signals';
import { Hints, type Hint } from '../../../../kit/hints.ts';
import { gameOption } from '../../../../kit/settings.ts';
import { about } from '../../about.ts';
import type { LessonId } from '../../content/chamber-format.ts';
import { LAID_IDS, type LaidId } from '../../content/relics.ts';
import { hintOf, legalSwaps } from '../../protocol-moves.ts';
import type { View } from '../../protocol-view.ts';
import type { BoardHandle } from '../board/handle.ts';
import { holds, noveltyOf } from './novelties.ts';
import type { Readings } from './readings.ts';

const HINT_AFTER_MS = 7000;
/** While the swap itself is being taught. */
const FIRST_HINT_AFTER_MS = 900;
/** Long enough for `Hints` to offer the next at once: a move has come between. */
const BETWEEN_TIPS_SECONDS = 1;

type TopicId =
  | 'swap'
  | 'goal'
  | 'strike'
  | 'intent'
  | 'shield'
  | 'heal'
  | 'power'
  | 'fury'
  | 'riddle'
  | 'pair'
  | 'stars'
  | 'versus';
export type Teaching = { tip: TopicId | LaidId } | { lesson: LessonId };

function hintsFor({ stage: { tables } }: Readings): Hint<TopicId | LaidId, View>[] {
  const isCharged = ({ players, turn }: View): boolean =>
    players.some(({ hero, charge }, seat) => seat === turn && charge >= tables.heroes[hero].charge);
  const hasPair = ({ cells }: View): boolean =>
    legalSwaps(cells, tables.board).some(
      ({ from, to }) => cells[from]?.piece?.special && cells[to]?.piece?.special,
    );
  return [
    { id: 'swap', needed: () => true },
    { id: 'goal', needed: ({ goals }) => goals.length > 0 },
    { id: 'strike', needed: ({ tomb }) => tomb !== null },
    { id: 'intent', needed: ({ tomb }) => tomb !== null },
    { id: 'versus', needed: ({ tomb, players }) => !tomb && players.length > 1 },
    { id: 'riddle', needed: ({ tomb }) => Boolean(tomb?.guardians.some(({ riddle }) => riddle)) },
    ...LAID_IDS.map((id) => ({ id, needed: ({ cells }: View) => cells.some((cell) => holds(cell, id)) })),
    {
      id: 'shield',
      needed: ({ tomb }) => Boolean(tomb?.guardians.some(({ act, steps }) => act === 'attack' && steps <= 2)),
    },
    { id: 'fury', needed: ({ tomb }) => tomb !== null && tomb.calmMoves <= 2 },
    { id: 'heal', needed: ({ tomb }) => tomb !== null && tomb.hp <= tomb.mostHp / 2 },
    { id: 'pair', needed: hasPair },
    { id: 'power', needed: isCharged },
    { id: 'stars', needed: ({ goals, moves }) => goals.length > 0 && moves > 1 },
  ];
}

export class Coach {
  readonly teaching = signal<Teaching | null>(null);
  private readonly hints: Hints<TopicId | LaidId, View>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isHinting = false;

  constructor(
    private readonly readings: Readings,
    private readonly board: BoardHandle,
  ) {
    this.hints = new Hints(about.id, hintsFor(readings));
  }

  /** The board is still, and waits for this player. */
  prompt(view: View): void {
    const { setup, tables } = this.readings.stage;
    const { lesson, firstSwap } = (view.moves === 0 && tables.chambers[setup.chamber ?? 0]) || {};
    const novelty = view.moves === 0 ? noveltyOf(setup.chamber ?? 0, tables) : undefined;
    const tip = lesson ? null : (novelty ?? this.hints.advance(view, BETWEEN_TIPS_SECONDS));
    this.rest();
    this.teaching.value = lesson ? { lesson } : tip && { tip };
    const isTaught = firstSwap !== undefined || tip === 'swap';
    if (!isTaught && !gameOption(about, 'hints')) return;
    const hint = (): void => {
      const swap = hintOf(view.cells, tables.board);
      this.isHinting = true;
      this.board.point({ hint: firstSwap ?? (swap && [swap.from, swap.to]) });
    };
    this.timer = setTimeout(hint, isTaught ? FIRST_HINT_AFTER_MS : HINT_AFTER_MS);
  }

  /** Whoever has made a move has read the tip, and knows how to swap. */
  moved(): void {
    const teaching = this.teaching.peek();
    this.hints.learn('swap', ...(teaching && 'tip' in teaching ? [teaching.tip] : []));
    this.rest();
  }

  rest(): void {
    clearTimeout(this.timer);
    this.teaching.value = null;
    if (this.isHinting) this.board.point({ hint: null });
    this.isHinting = false;
  }

  readonly skip = (): void => {
    this.hints.skipAll();
    this.teaching.value = null;
  };
}
