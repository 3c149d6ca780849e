/** How each piece goes, and how each obstacle gives way. */
import { easeOut } from '../../../../kit/easing.ts';
import { COLUMNS, type Cell, type PieceKind } from '../../protocol-cells.ts';
import type { ObstacleId } from '../../content/relics.ts';
import type { Point } from '../../../../sim/maths.ts';
import { DEPTH } from '../layers/pane.ts';
import { IDOL, SKULL } from '../looks/obstacles.ts';
import { isRelic, KIND_LOOKS } from '../looks/pieces.ts';
import { RELIC_LOOKS } from '../looks/relics.ts';
import { RUBBLE, SHARD } from '../looks/specials.ts';
import { liveliness, pointOf } from './motions.ts';
import type { Show } from './show.ts';
import { DUST, GLINTS, STREAKS, type Spray } from './sparks.ts';
import { arch } from './timeline.ts';
import type { Token } from './token.ts';

const GRAINS: Spray = { picture: 'disc', count: 12, seconds: 0.5, radius: 0.05, reach: 0.8, sink: 0.7 };
const LEAVES: Spray = { picture: 'leaf', count: 7, seconds: 0.6, radius: 0.22, reach: 0.9, sink: 0.6 };
const LINKS: Spray = { picture: 'hoop', count: 7, seconds: 0.55, radius: 0.15, reach: 1, sink: 1.1 };

/** What flies when an obstacle is laid, and when it is broken. */
export const DEBRIS: Record<ObstacleId, (show: Show, at: Point) => void> = {
  sand({ sparks }, at) {
    sparks.spray(DUST, at, '#ecd09a');
    sparks.spray(GRAINS, at, '#ffe6b0');
  },
  rock({ sparks }, at) {
    sparks.spray(DUST, at, '#c8c0c0', 1.1);
    sparks.shatter(RUBBLE, at, KIND_LOOKS.rock.colour, 5, 0.3);
  },
  chain({ sparks }, at) {
    sparks.spray(LINKS, at, '#d4dcec');
    sparks.spray(STREAKS, at, '#fff0b0', 0.4);
  },
  chest({ sparks }, at) {
    sparks.flare('rays', at, KIND_LOOKS.chest.light, 1.5, 0.5);
    sparks.shatter(RUBBLE, at, KIND_LOOKS.chest.colour, 4, 0.32);
    sparks.shatter(RELIC_LOOKS.coin.model, at, '#ffffff', 7, 0.42, 1.3);
  },
  curse({ sparks, timeline, solids }, at) {
    sparks.spray(DUST, at, '#7a3aa8', 1.2);
    sparks.ring(at, '#b6ff5a', 1);
    timeline.play(0.6, (share) => {
      solids.at(at.x + Math.sin(share * 9) * 0.1, at.y - share, arch(share) * 0.7, DEPTH.flying);
      solids.add(SKULL);
    });
  },
  vine: ({ sparks }, at) => sparks.spray(LEAVES, at, '#8cc43c'),
};

function crumble(show: Show, obstacle: ObstacleId, at: Point): void {
  DEBRIS[obstacle](show, at);
  show.audience.notice({ type: 'broken', obstacle });
}

/** It leaps from the foot of the board, and is held up for all to see. */
function raiseIdol({ sparks, timeline, solids, flats, audience }: Show, at: Point): void {
  const lively = liveliness();
  audience.notice({ type: 'idol' });
  sparks.spray({ ...GLINTS, count: 9 }, at, KIND_LOOKS.idol.light, 1.6);
  timeline.play(0.9, (share) => {
    const size = (1 + arch(share) * 1.1) * Math.min(1, (1 - share) * 6);
    const [x, y] = [at.x + ((COLUMNS - 1) / 2 - at.x) * share * 0.3, at.y - easeOut(share * 1.6) * 2.4];
    flats.in('#ffe9a0', 1, 0.6, DEPTH.held).add('rays', x, y, size * 1.2, share * 2 * lively);
    solids.at(x, y, size, DEPTH.flying).yaw = Math.sin(share * 8) * 0.5 * lively;
    solids.add(IDOL);
  });
}

const isObstacle = (kind: PieceKind): kind is PieceKind & ObstacleId => Object.hasOwn(DEBRIS, kind);

/** Each wave of a cascade bursts harder. In a `crowd`, each makes less of itself. */
export function burst(show: Show, token: Token, wave: number, isCrowd: boolean): void {
  const { sparks, pieces, audience } = show;
  const { kind, curse } = token.piece;
  const { colour, light } = KIND_LOOKS[kind];
  const [at, force] = [pointOf(token.cell), 1 + Math.min(wave, 5) * 0.13];
  pieces.remove(token);
  if (curse > 0) crumble(show, 'curse', at);
  if (kind === 'idol') return raiseIdol(show, at);
  if (isObstacle(kind)) return crumble(show, kind, at);
  if (isRelic(kind)) audience.notice({ type: 'pop', relic: kind, wave });
  sparks.flare('glow', at, colour, force * 0.9, 0.26, 0.4);
  sparks.shatter(SHARD, at, colour, isCrowd ? 3 : 6, 0.36, force);
  sparks.flare('star', at, isCrowd ? light : '#ffffff', 0.5 * force, 0.12, 0.2);
  if (isCrowd) return;
  sparks.ring(at, light, 0.66 * force);
  sparks.spray(GLINTS, at, light, force);
}

/** A cell loses sand, its chain or a rock's layer. */
export function wear(show: Show, cell: number, now: Cell): void {
  const { pieces, motions } = show;
  const token = now.piece && pieces.tokens.get(now.piece.id);
  if (now.sand < (pieces.sand[cell] ?? 0)) crumble(show, 'sand', pointOf(cell));
  if (!now.chained && pieces.chained[cell]) {
    crumble(show, 'chain', pointOf(cell));
    if (token) motions.shiver(token);
  }
  pieces.dress(cell, now);
  if (!token || !now.piece) return;
  if (now.piece.layers < token.piece.layers) {
    crumble(show, 'rock', pointOf(cell));
    motions.shiver(token);
  }
  token.become(now.piece);
}
