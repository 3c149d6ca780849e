/** Cleared relics fly to what they strike or fill: a guardian, the hero, or a goal. */
import type { ReadonlySignal } from '@preact/signals';
import { settings } from '../../../../kit/settings.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { Tables } from '../../content/tables.ts';
import type { Piece, PieceKind } from '../../protocol-cells.ts';
import type { Beat, Cleared } from '../../protocol-script.ts';
import type { View } from '../../protocol-view.ts';
import { inCells } from '../layers/pane.ts';
import { isRelic, KIND_LOOKS } from '../looks/pieces.ts';
import type { Layout } from '../tomb/layout.ts';
import type { Show } from './show.ts';

export const FLIGHT_SECONDS = 0.36;
const MOST_OF_A_KIND = 5;
const GAP_SECONDS = 0.03;

interface Flight {
  readonly isEmpty: boolean;
  readonly send: (piece: Piece, from: Point) => void;
}

export class Flights {
  constructor(
    private readonly show: Show,
    private readonly tables: Tables,
    private readonly layout: ReadonlySignal<Layout>,
  ) {}

  /** `gifts` are the beats that tell what one wave gave. */
  plan({ gone }: Cleared, gifts: readonly Beat[], view: View | null): Flight {
    const kinds = new Set(settings.value.reducedMotion ? [] : gone.map(({ piece }) => piece.kind));
    const routes = new Map(
      [...kinds].map((kind) => [kind, { targets: this.targetsOf(kind, gifts, view), sent: 0 }]),
    );
    return {
      isEmpty: [...routes.values()].every(({ targets }) => targets.length === 0),
      send: ({ kind }, from) => {
        const route = routes.get(kind);
        const target = route?.targets[route.sent % route.targets.length];
        if (!route || !target || route.sent >= MOST_OF_A_KIND) return;
        const { model, light } = KIND_LOOKS[kind];
        const to = inCells(this.layout.peek(), target);
        this.show.sparks.throw(model, from, to, light, FLIGHT_SECONDS + route.sent++ * GAP_SECONDS);
      },
    };
  }

  private targetsOf(kind: PieceKind, gifts: readonly Beat[], view: View | null): Point[] {
    const { audience } = this.show;
    const gives = isRelic(kind) ? this.tables.relics[kind].gives : null;
    const goal = view?.goals.findIndex((one) => one.goal === kind) ?? -1;
    const given = gifts.flatMap((beat) => {
      if (beat.type === 'struck') return beat.harm === gives ? audience.pixelOf(beat.id) : [];
      if (beat.type !== 'gained' || beat.relic !== kind) return [];
      const { gain } = beat;
      return gain === 'gold' || gain === 'charge'
        ? (audience.pixelOfCounter(gain) ?? [])
        : audience.pixelOf(null);
    });
    const counter = goal < 0 ? null : audience.pixelOfCounter(goal);
    return counter ? [counter, ...given] : given;
  }
}
