/** Plays one wave of a cascade: each piece goes at the moment that its match or its blast reaches it. */
import { clamp, type Point } from '../../../../sim/maths.ts';
import { PAIR_IDS, SPECIAL_IDS } from '../../content/relics.ts';
import { COLUMNS, columnOf, rowOf, type Piece } from '../../protocol-cells.ts';
import type { Blast, Cleared } from '../../protocol-script.ts';
import { KIND_LOOKS } from '../looks/pieces.ts';
import { halo, type Scene } from './blast-parts.ts';
import { raySeconds, SPECTACLES, type Spectacle } from './blasts.ts';
import { burst, wear } from './breakage.ts';
import { pointOf } from './motions.ts';
import type { Show } from './show.ts';
import { GLINTS } from './sparks.ts';
import type { Token } from './token.ts';

const MATCH_SECONDS = 0.1;
const MERGE_SECONDS = 0.16;
/** Between the specials that a sun has made. */
const VOLLEY_GAP_SECONDS = 0.085;
const CROWD = 14;
const POINT_COLOURS = ['#ffffff', '#fff3a0', '#ffd84a', '#ffa83a', '#ff7ac8'];

interface Timed {
  readonly scene: Scene;
  readonly spectacle: Spectacle;
  readonly startsAt: number;
  readonly firesAt: number;
  /** How many of the specials that it made have been given their turn. */
  volleys: number;
}

const reachedAt = ({ scene, spectacle, firesAt }: Timed, cell: number): number =>
  firesAt + spectacle.reach(scene, cell);

export class Wave {
  private readonly timed: Timed[] = [];
  /** The specials that stay until they go off. */
  private readonly firesAt = new Map<Token, number>();

  /** `swappedFrom` is where the other of a pair lies. `send` is told of each piece as it goes. */
  constructor(
    private readonly show: Show,
    private readonly cleared: Cleared,
    private readonly swappedFrom: number,
    private readonly send: (piece: Piece, from: Point) => void,
  ) {}

  /** Returns the seconds until all has gone. */
  play(): number {
    const { blasts, gone, worn, made, wave } = this.cleared;
    for (const blast of blasts) this.timed.push(this.setOff(blast));
    const ends = [
      ...gone.map((one) => this.takeAway(one)),
      ...made.map((one) => this.make(one)),
      ...worn.map(({ cell, now }) => {
        const reaching = this.timed.filter(({ scene }) => scene.cells.includes(cell));
        const seconds = reaching.length
          ? Math.min(...reaching.map((one) => reachedAt(one, cell)))
          : MATCH_SECONDS;
        this.show.timeline.after(seconds, () => wear(this.show, cell, now));
        return seconds;
      }),
    ];
    const seconds = Math.max(MATCH_SECONDS, ...ends, ...this.timed.map(({ firesAt }) => firesAt));
    this.show.timeline.after(seconds, () => this.score());
    if (wave > 0) this.show.timeline.after(MATCH_SECONDS, () => this.show.shake(Math.min(0.6, wave * 0.12)));
    return seconds;
  }

  private setOff({ blast, cell, relic, cells, by }: Blast): Timed {
    const { show } = this;
    const [spectacle, parent] = [SPECTACLES[blast], this.timed[by]];
    const special = SPECIAL_IDS.find((id) => id === blast);
    const own = PAIR_IDS.some((id) => id === blast) ? [cell, this.swappedFrom] : special ? [cell] : [];
    // A sun's partner waits, and goes off with those that are made like it.
    const tokens = own
      .flatMap((place) => show.pieces.at(place) ?? [])
      .filter(({ piece }) => !spectacle.turnsRelics || piece.kind === 'sun');
    const [token] = tokens;
    const { colour, light } = KIND_LOOKS[relic ?? 'sun'];
    const scene = { show, at: pointOf(token?.cell ?? cell), cells, colour, light, tokens };

    let startsAt = parent ? reachedAt(parent, cell) : 0;
    if (parent?.spectacle.turnsRelics && token && special) {
      startsAt = parent.firesAt + parent.volleys++ * VOLLEY_GAP_SECONDS;
      const turnsAt = parent.startsAt + raySeconds(parent.scene.cells.indexOf(cell));
      show.timeline.after(turnsAt, () => token.become({ ...token.piece, special }));
    }
    const seconds = spectacle.windup(cells.length);
    for (const one of tokens) this.firesAt.set(one, startsAt + seconds);
    show.timeline.after(startsAt, () => {
      show.audience.notice({ type: 'windup', blast, seconds });
      spectacle.gather(scene, seconds);
    });
    show.timeline.after(startsAt + seconds, () => {
      show.audience.notice({ type: 'blast', blast });
      spectacle.release(scene);
      show.shake(spectacle.shake);
    });
    return { scene, spectacle, startsAt, firesAt: startsAt + seconds, volleys: 0 };
  }

  private takeAway({ cell, piece, by }: Cleared['gone'][number]): number {
    const { show, cleared } = this;
    const token = show.pieces.tokens.get(piece.id);
    if (!token) return 0;
    const blast = this.timed[by];
    const into = cleared.made.find(({ match }) => cleared.matches[match]?.cells.includes(cell));
    const matchSeconds = into ? MERGE_SECONDS : MATCH_SECONDS;
    const seconds = this.firesAt.get(token) ?? (blast ? reachedAt(blast, cell) : matchSeconds);
    const merges = into && !blast && !this.firesAt.has(token);
    const [across, down] = merges
      ? [columnOf(into.cell) - columnOf(cell), rowOf(into.cell) - rowOf(cell)]
      : [0, 0];
    token.arrivesAt = Infinity;
    if (!this.firesAt.has(token)) {
      const lead = Math.min(seconds, matchSeconds);
      const brighten = (share: number): void => {
        token.x += across * share * share;
        token.y += down * share * share;
        token.scale *= 1 + share * 0.24;
        token.flash = share * 0.7;
      };
      show.timeline.play(lead, brighten, seconds - lead);
    }
    show.timeline.after(seconds, () => {
      if (merges && piece.curse === 0) show.pieces.remove(token);
      else burst(show, token, cleared.wave, cleared.gone.length > CROWD);
      this.send(piece, pointOf(cell));
    });
    return seconds;
  }

  private make({ cell, piece }: Cleared['made'][number]): number {
    const { pieces, motions, sparks, timeline, audience } = this.show;
    const before = pieces.at(cell);
    const seconds = Math.max(MERGE_SECONDS, (before && this.firesAt.get(before)) ?? 0);
    timeline.after(seconds, () => {
      const [at, { light }] = [pointOf(cell), KIND_LOOKS[piece.kind]];
      motions.appear(pieces.add(piece, cell), 0, 0.5);
      halo(this.show, at, light, 1.3, 0.4);
      sparks.ring(at, '#ffffff', 1.2, 0.36);
      sparks.spray({ ...GLINTS, count: 8 }, at, light, 1.5);
      if (piece.special) audience.notice({ type: 'made', special: piece.special });
    });
    return seconds + 0.1;
  }

  private score(): void {
    const { points, wave, matches, blasts, gone, made } = this.cleared;
    const cells = blasts[0] ? [blasts[0].cell] : (matches[0]?.cells ?? gone.map(({ cell }) => cell));
    if (points <= 0 || cells.length === 0) return;
    const mean = (partOf: (cell: number) => number): number =>
      cells.reduce((sum, cell) => sum + partOf(cell), 0) / cells.length;
    const grade = Math.min(POINT_COLOURS.length - 1, wave + Math.floor(gone.length / 9));
    const [figures, height] = [String(points), 0.62 + grade * 0.17];
    const margin = (figures.length * height) / 4 - 0.4;
    const at = {
      x: clamp(mean(columnOf), margin, COLUMNS - 1 - margin),
      y: mean(rowOf) - (made.length > 0 ? 0.8 : 0),
    };
    this.show.sparks.number(figures, at, POINT_COLOURS[grade] ?? '#ffffff', height);
  }
}
