/** A shared match as the page sees it: its worker, its links, and the lobby's state. */
import { signal } from '@preact/signals';
import { LONGEST_NAME } from '../../../engine/party/limits.ts';
import { choicesIn } from '../../../engine/party/lobby-setup.ts';
import type { MatchRequest, MatchStatus } from '../../../engine/party/match-session.ts';
import type { Attention, LobbyRequest, JoinRefusal } from '../../../engine/party/messages.ts';
import type { About } from '../../../kit/about.ts';
import { explain } from '../../../kit/explain.ts';
import { settings } from '../../../kit/settings.ts';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import type { NearbyLink } from '../../../net/nearby.ts';
import { LinkFailure, LINK_TIMEOUT_MS, relay, withTimeout, type LinkFault } from '../../../net/relay.ts';
import type { FromWorker, ToWorker } from '../../../net/worker-end.ts';
import type { JsonObject } from '../../../sim/game.ts';
import { troubleOf, type Trouble } from '../../run/trouble.ts';
import { refreshLibrary } from '../../state/library-cache.ts';
import { MatchClient } from '../../worker/match-client.ts';
import { pickBrought } from '../../state/lobby-setups.ts';
import { readProfile, remember } from '../../state/party-profile.ts';

const RETRY_MS = 1500;
/** Once the server has said that this address asks too often. */
const SLOW_RETRY_MS = 10_000;
/** An open socket that has been silent for this long is taken for dead, and another is tried. */
const DEAD_SOCKET_MS = 5000;
/** How long the links stay open for the word that the player has left, which is repeated meanwhile. */
const FAREWELL_MS = 600;

export interface Fault {
  name:
    | LinkFault
    | JoinRefusal
    | Trouble
    | 'no-save'
    | 'host-gone'
    | 'host-left'
    | 'room-gone'
    | 'bad-room-code'
    | 'no-client';
  detail?: string;
}

/** Asking the server again would not help. */
const FINAL_FAULTS: readonly Fault['name'][] = ['outdated-room', 'version'];

export interface RoomPlace {
  server: URL;
  code: string;
}

export function faultOf(error: unknown): Fault {
  return error instanceof LinkFailure ? { name: error.fault } : troubleOf(error);
}

export class LobbyConnection {
  readonly state = signal<MatchStatus | null>(null);
  readonly room = signal<RoomPlace | null>(null);
  /** Why it cannot go on. Whoever shows the lobby then closes it. */
  readonly fault = signal<Fault | null>(null);
  /** What this player has chosen as the leader. The lobby's copy of it is a round trip behind. */
  readonly choices = signal<JsonObject | null>(null);
  readonly worker = new MatchClient();
  readonly hosts: boolean;
  private readonly control: MessagePort;
  private readonly ready: Promise<void>;
  private readonly closing = new AbortController();
  private readonly nearby = new Set<NearbyLink>();
  private hangUp: (() => void) | null = null;
  private silence: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly game: About,
    hosting: MatchRequest['hosting'],
    /** What the one who opens a lobby brings from the start page. */
    readonly brought: JsonObject | null = null,
  ) {
    const { port1, port2 } = new MessageChannel();
    const profile = readProfile();
    const { token, colour } = profile;
    const name = profile.name || settings.value.playerName.slice(0, LONGEST_NAME) || lobbyText().player;
    // A new token must be stored before a seat depends on it.
    remember({ token, pick: pickBrought(game) ?? profile.pick });
    this.hosts = hosting !== null;
    this.control = port1;
    port1.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
    this.ready = this.worker
      .connect({ game: game.id, identity: { token, name, colour }, hosting }, port2)
      .catch((error: unknown) => this.fail(faultOf(error)));
    const tell = (): void => this.tell(document.hidden ? 'hidden' : 'here');
    document.addEventListener('visibilitychange', tell, { signal: this.closing.signal });
    tell();
  }

  note(note: LobbyRequest): void {
    if (note.type === 'name') remember({ name: note.name });
    if (note.type === 'colour') remember({ colour: note.colour });
    if (note.type === 'choose') this.choices.value = note.choices;
    this.control.postMessage({ note } satisfies ToWorker);
  }

  /** Takes an open link: one more guest for a host, and the way to the host for a guest. */
  addNearby(link: NearbyLink, port: MessagePort): void {
    this.attach(port, 'unreachable');
    this.nearby.add(link);
    if (this.hosts) return;
    link.ended.addEventListener('abort', () => {
      const lobby = this.state.value?.lobby;
      const isSaved = lobby && (lobby.phase !== 'lobby' || lobby.resumed);
      this.fail({ name: isSaved ? 'host-gone' : 'host-left' });
    });
  }

  /** With no code, it opens a new room. A connection that drops is made again for as long as the room lasts. */
  async enterRoom(server: URL, code: string | null): Promise<void> {
    const { signal: closed } = this.closing;
    try {
      await this.connect(server, code);
    } catch (error) {
      const fault = faultOf(error);
      const wasInIt = this.room.value !== null || readProfile().wayBack?.room === code;
      const retryMs = fault.name === 'too-many' ? SLOW_RETRY_MS : RETRY_MS;
      if (fault.name === 'no-room' && wasInIt) this.fail({ name: 'room-gone' });
      else if (!this.room.value || FINAL_FAULTS.includes(fault.name)) this.fail(fault);
      else setTimeout(() => closed.aborted || this.enterRoom(server, code), retryMs);
    }
  }

  fail(fault: Fault): void {
    if (!this.closing.signal.aborted) this.fault.value ??= fault;
  }

  /** Unless a fault has ended it, the player gives up their seat. The worker lives on until `stored` settles. */
  close(stored: Promise<unknown>): void {
    const leaves = !this.hosts && !this.fault.value;
    if (leaves) this.tell('left');
    this.closing.abort();
    clearTimeout(this.silence);
    const hungUp = new Promise((resolve) => setTimeout(resolve, leaves ? FAREWELL_MS : 0)).then(() => {
      this.hangUp?.();
      for (const link of this.nearby) link.close();
    });
    void Promise.allSettled([stored, hungUp])
      .then(() => this.worker.end())
      .then(refreshLibrary);
  }

  /** The start page's other players are bots. */
  private bring(setup: JsonObject, id: number): void {
    this.note({ type: 'choose', choices: choicesIn(setup) });
    const pick = pickBrought(this.game);
    if (pick) this.note({ type: 'pick', id, pick });
    for (let players = 1; players < Number(setup.players ?? 1); players++) this.note({ type: 'add-bot' });
  }

  private tell(attention: Attention): void {
    this.control.postMessage({ attention } satisfies ToWorker);
  }

  private async connect(server: URL, code: string | null): Promise<void> {
    const client = await withTimeout(
      import('../../../net/room-client.ts').catch(() => null),
      'no-server',
    );
    if (!client) return this.fail({ name: 'no-client' });
    const entering = client.enterRoom(server, this.game.id, code);
    const link = await withTimeout(entering, 'no-server').catch((error: unknown) => {
      // One that opens too late must not hold a place in the room.
      entering.then((late) => late.close()).catch(() => undefined);
      throw error;
    });
    if (this.closing.signal.aborted) return link.close();
    const { port, receive, closed } = relay(link);
    const hangUp = (): void => {
      if (this.hangUp !== hangUp) return;
      this.hangUp = null;
      link.close();
      closed();
      setTimeout(() => this.closing.signal.aborted || this.enterRoom(server, link.code), RETRY_MS);
    };
    this.hangUp = hangUp;
    link.listen({ receive, closed: hangUp });
    this.attach(port, 'no-server');
    this.room.value ??= { server, code: link.code };
    remember({ room: link.code });
  }

  private attach(link: MessagePort, unanswered: LinkFault): void {
    this.control.postMessage({ link } satisfies ToWorker, [link]);
    void this.ready.then(() =>
      setTimeout(() => this.state.value?.lobby ?? this.fail({ name: unanswered }), LINK_TIMEOUT_MS),
    );
  }

  private hear(message: FromWorker): void {
    if ('reason' in message) return this.fail({ name: message.failure, detail: explain(message.reason) });
    if ('failure' in message) return this.fail({ name: message.failure, detail: message.detail });
    if (this.closing.signal.aborted) return;
    const { refused, inTouch, lobby, you, seating } = message.state;
    if (seating) remember({ seating });
    if (lobby?.leader !== you) this.choices.value = null;
    const isFirst = lobby && !this.state.value?.lobby;
    this.state.value = message.state;
    if (isFirst && this.brought) this.bring(this.brought, you);
    if (refused) this.fail({ name: refused });
    clearTimeout(this.silence);
    if (lobby && !inTouch) this.silence = setTimeout(() => this.hangUp?.(), DEAD_SOCKET_MS);
  }
}
