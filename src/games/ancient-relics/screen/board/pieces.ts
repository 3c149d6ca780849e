/** What lies on the board at this moment of a script, and its picture. */
import { INK } from '../../../../kit/canvas/colour.ts';
import { packed } from '../../../../kit/three/vector.ts';
import type { RelicId } from '../../content/relics.ts';
import { cellAt, CELLS, COLUMNS, columnOf, rowOf, type Cell, type Piece } from '../../protocol-cells.ts';
import type { Flats } from '../layers/flats.ts';
import { DEPTH } from '../layers/pane.ts';
import type { Solids } from '../layers/solids.ts';
import { CHAIN, SKULL } from '../looks/obstacles.ts';
import { KIND_LOOKS } from '../looks/pieces.ts';
import { Token } from './token.ts';

const LAYER_DEPTH = 0.08;
const SHADE = packed('#1a1030');
const CURSE_COLOURS = { calm: '#d8ff9a', urgent: '#ff8c78' };
const FIGURES = Array.from({ length: 10 }, (_, figure) => String(figure));

export class Pieces {
  readonly tokens = new Map<number, Token>();
  readonly sand = new Uint8Array(CELLS);
  readonly chained = new Uint8Array(CELLS);
  /** How far the pieces are darkened in this frame, behind a spectacle or an aim. Those that are lifted stay bright. */
  dimness = 0;
  private isOpen: readonly boolean[] = [];
  /** The kind that counts for more in the next move: a twist favours it, or a guardian has named it. */
  favoured: RelicId | null = null;

  constructor(
    private readonly solids: Solids,
    private readonly flats: Flats,
  ) {}

  /** Says which cells are part of the board. */
  shape(isOpen: readonly boolean[]): void {
    this.isOpen = isOpen;
    this.solids.frameWith(isOpen, COLUMNS);
  }

  add(piece: Piece, cell: number): Token {
    const token = new Token(piece, cell);
    this.tokens.set(piece.id, token);
    return token;
  }

  remove(token: Token): void {
    this.tokens.delete(token.piece.id);
  }

  at(cell: number): Token | undefined {
    for (const token of this.tokens.values()) if (token.cell === cell) return token;
    return undefined;
  }

  /** Sets a cell's sand and chain. */
  dress(cell: number, { sand, chained }: Cell): void {
    this.sand[cell] = sand;
    this.chained[cell] = Number(chained);
  }

  /** Shows a board as it is. A swap that is on its way to the rules stands. */
  show(cells: readonly Cell[]): void {
    const gone = new Set(this.tokens.values());
    cells.forEach((now, cell) => {
      this.dress(cell, now);
      if (!now.piece) return;
      const token = this.tokens.get(now.piece.id) ?? this.add(now.piece, cell);
      gone.delete(token);
      token.become(now.piece);
      if (!token.isAhead) token.cell = cell;
    });
    for (const token of gone) this.remove(token);
  }

  rest(): void {
    this.dimness = 0;
    for (const token of this.tokens.values()) token.rest();
  }

  /** What lies under the pieces. */
  drawBed(): void {
    const { flats } = this;
    flats.in('#ffffff', 1, 0, DEPTH.bed);
    for (let cell = 0; cell < CELLS; cell++) {
      const sand = this.sand[cell] ?? 0;
      if (sand > 0) flats.add(sand > 1 ? 'deepSand' : 'sand', columnOf(cell), rowOf(cell), 0.5);
      if (this.chained[cell]) flats.add('cage', columnOf(cell), rowOf(cell), 0.5);
    }
  }

  draw(): void {
    for (const token of this.tokens.values()) this.drawToken(token);
    for (let cell = 0; cell < CELLS; cell++) {
      if (!this.chained[cell]) continue;
      this.solids.at(columnOf(cell), rowOf(cell), 1, -LAYER_DEPTH / 2);
      this.solids.add(CHAIN);
    }
  }

  private drawToken(token: Token): void {
    const { x, y, scale, layer, piece } = token;
    if (y < -1 || scale <= 0) return;
    const stance = this.solids.at(x, y, scale, -layer * LAYER_DEPTH);
    // Each turns a little toward the middle, as under one eye, and so catches the light in its own way.
    stance.yaw = token.yaw + ((COLUMNS - 1) / 2 - x) * 0.03;
    stance.pitch = token.pitch + (y - 2) * 0.018;
    stance.roll = token.roll;
    stance.stretch = token.stretch;
    stance.isFramed = layer < 0;
    if (token.flash > 0) stance.washShare = Math.min(1, token.flash);
    else if (layer <= 0) {
      stance.wash = SHADE;
      stance.washShare = this.dimness;
    }
    this.solids.add(token.model);
    if (layer < 0 && !this.isOpen[cellAt(Math.round(x), Math.round(y))]) return;
    this.flats.in(INK, 0.62, 0, DEPTH.bed).add('glow', x + 0.03, y + 0.12, 0.56 * scale);
    if (piece.special || piece.kind === 'idol') this.drawAura(token);
    if (piece.kind === this.favoured) {
      this.flats.in('#ffd84a', 0.7, 0.6, DEPTH.bed).add('glow', x, y, 0.7 * scale);
      this.flats.in('#fff3b0').add('glint', x + 0.3, y - 0.3, 0.22 * scale);
    }
    if (piece.curse > 0) this.drawCurse(token);
  }

  private drawAura({ x, y, scale, piece: { kind, special }, roll }: Token): void {
    const { flats } = this;
    const { light, colour } = KIND_LOOKS[kind];
    const shown = 1 - this.dimness;
    flats.in(colour, 0.8 * shown, 0.8, DEPTH.bed).add('glow', x, y, 0.85 * scale);
    flats.in(light, shown, 0.7, DEPTH.bed);
    if (special === 'row') flats.add('band', x, y, 0.62 * scale, 0, 0.6 * scale);
    else if (special === 'column') flats.add('band', x, y, 0.62 * scale, Math.PI / 2, 0.6 * scale);
    else flats.add('rays', x, y, 0.74 * scale, -roll);
    if (special === 'bomb') {
      flats.in('#ff8a2a', shown, 0.5).add('glow', x + 0.35 * scale, y - 0.52 * scale, 0.26);
      flats.in('#fff6c0', shown).add('star', x + 0.35 * scale, y - 0.52 * scale, 0.17);
    }
  }

  private drawCurse({ x, y, piece: { curse } }: Token): void {
    const { flats, solids } = this;
    const colour = curse > 2 ? CURSE_COLOURS.calm : CURSE_COLOURS.urgent;
    flats.in(colour, 0.6, 0.6, DEPTH.bed).add('glow', x, y, 0.8);
    flats.in('#ffffff', 1, 0, DEPTH.bed).add('miasma', x, y, 0.56);
    solids.at(x - 0.31, y + 0.31, 0.36, DEPTH.held);
    solids.add(SKULL);
    flats.in(colour).write(FIGURES[curse] ?? String(curse), x + 0.32, y + 0.28, 0.48);
  }
}
