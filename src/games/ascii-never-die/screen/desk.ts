/** What the screen's components share: the latest view, the beat that animates them, and the way to act. */
import { computed, signal, type Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Stage } from '../../../kit/screen.ts';
import type { DaemonId } from '../content/daemons.ts';
import type { Tables } from '../content/tables.ts';
import type { AsciiProtocol, Command, ItemView, Loadout, View } from '../protocol.ts';
import type { Headline } from './fight/headlines.ts';
import type { HintId, PartId, TabId } from './places.ts';
import type { Soundtrack } from './sound/soundtrack.ts';

export const BEAT_MS = 250;

/** A line of the log that has only just happened, and the beat on which it did. */
export type Happening = View['log'][number] & { beat: number };

export class Desk {
  /** Changes once a tick or a command; only the scene and the task's bar follow the beat. */
  readonly view: Signal<View>;
  readonly beat = signal(0);
  readonly tickShare = signal(0);
  readonly happenings = signal<readonly Happening[]>([]);
  /** The first is on show, and the rest wait their turn. */
  readonly headlines = signal<readonly Headline[]>([]);
  readonly tab = signal<TabId>('fight');
  readonly parts = signal<Partial<Record<TabId, PartId | undefined>>>({});
  readonly report = signal<'away' | 'death' | 'story' | 'notices' | null>(null);
  readonly inspected = signal<ItemView | null>(null);
  /** The Daemon whose window is open. */
  readonly facing = signal<DaemonId | null>(null);
  /** What has been written for each Daemon, which the rules hear of only when it is fought. */
  readonly unfought = signal<Partial<Record<DaemonId, Loadout>>>({});
  readonly hint = signal<HintId | null>(null);
  /** What a screen reader is told next. */
  readonly announcement = signal('');
  readonly inPrologue = computed(() => {
    const { story, hero } = this.view.value;
    return this.living && !this.stage.watching && !story.prologueRead && hero.deaths === 0;
  });

  constructor(
    readonly stage: Stage<AsciiProtocol>,
    view: View,
    readonly soundtrack: Soundtrack,
    readonly skipHints: () => void,
  ) {
    this.view = signal(view);
    if (!stage.watching) this.facing.value = view.trial?.daemon ?? null;
  }

  get racing(): boolean {
    return this.stage.setup.mode === 'time-attack';
  }

  /** True for a life, which has hints, time away and notices. A race and a Draft have none. */
  get living(): boolean {
    return this.stage.setup.mode === 'story';
  }

  choosePart(tab: TabId, part: PartId | undefined): void {
    this.parts.value = { ...this.parts.value, [tab]: part };
  }

  /** Without a part, it is the tab's first. */
  goTo(tab: TabId, part?: PartId): void {
    this.tab.value = tab;
    this.choosePart(tab, part);
  }
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('This component needs a running game around it');
  return desk;
}

/** The component follows the view from here on. */
export function useGame(): { view: View; tables: Tables; send(command: Command): void } {
  const { view, stage } = useDesk();
  return { view: view.value, tables: stage.tables, send: stage.send };
}
