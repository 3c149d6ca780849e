/** The worker's end of a shared match. Connections exist only on the page, which relays their bytes through ports. */
import { replaySoFar, saveAsItStands } from '../engine/exporting.ts';
import { CannotOpen, type Environment } from '../engine/opening.ts';
import { PUMP_MS } from '../engine/party/limits.ts';
import type { Attention, LobbyRequest } from '../engine/party/messages.ts';
import { MatchSession, type MatchRequest, type MatchStatus } from '../engine/party/match-session.ts';
import type { LiveRun, OpenFailure, OpenResult } from '../engine/session.ts';
import type { Reason } from '../sim/reasons.ts';
import { Refusal } from '../sim/refusal.ts';
import { writeReplayFile } from '../storage/formats/replay-file.ts';
import { keepRecord } from '../storage/run-store.ts';
import { APP_VERSION } from './app-version.ts';

export type ToWorker = { note: LobbyRequest } | { attention: Attention } | { link: MessagePort };
export type FromWorker =
  { state: MatchStatus } | { failure: OpenFailure; reason: Reason } | { failure: 'crashed'; detail: string };

/** The worker's role in a shared match. */
export interface MatchApi extends LiveRun {
  /** Enters the lobby. From here on the worker reports on it through `control`. */
  connect(request: MatchRequest, control: MessagePort): Promise<void>;
  /** Opens the match that is on. */
  open(): OpenResult;
}

export type ConnectedMatch = Omit<MatchApi, 'connect'>;

function failureOf(error: unknown): FromWorker {
  if (error instanceof CannotOpen) return { failure: error.failure, reason: error.reason };
  if (error instanceof Refusal) return { failure: 'refused', reason: error.reason };
  return { failure: 'crashed', detail: error instanceof Error ? error.message : String(error) };
}

/** On a link's port, null says that the link has closed. */
function attachPort(session: MatchSession, port: MessagePort): void {
  const listener = session.attach({
    send: (bytes) => port.postMessage(bytes),
    close: () => port.postMessage(null),
  });
  port.onmessage = ({ data }: MessageEvent<Uint8Array | null>) =>
    data ? listener.receive(data) : listener.closed();
}

function keepPumping(session: MatchSession, control: MessagePort): void {
  let told = '';
  const timer = setInterval(() => {
    try {
      session.pump();
    } catch (error) {
      clearInterval(timer);
      control.postMessage(failureOf(error));
    }
    const { state } = session;
    const text = JSON.stringify(state);
    if (text !== told) control.postMessage({ state } satisfies FromWorker);
    told = text;
  }, PUMP_MS);
}

export async function connectMatch(
  request: MatchRequest,
  control: MessagePort,
  environment: Environment,
): Promise<ConnectedMatch | null> {
  const onFault = (error: unknown): void => control.postMessage(failureOf(error));
  const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
  const surroundings = { ...environment, appVersion: APP_VERSION, newSeed, keepRecord, onFault };
  const session = await MatchSession.connect(request, surroundings).catch(onFault);
  if (!session) return null;
  control.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if ('note' in data) session.guest.note(data.note);
    else if ('attention' in data) session.guest.setAttention(data.attention);
    else attachPort(session, data.link);
  };
  keepPumping(session, control);
  return {
    open() {
      try {
        return session.open();
      } catch (error) {
        if (error instanceof Refusal) return { ok: false, failure: 'refused', reason: error.reason };
        throw error;
      }
    },
    frame: (inputs, spare) => session.frame(inputs, spare),
    resume: () => session.resume(),
    pause: () => session.pause(),
    finish: () => session.finish(),
    exportReplay() {
      const replay = session.server?.match && replaySoFar(session.server.match.started);
      return replay ? writeReplayFile(replay) : null;
    },
    exportSave: () => (session.server?.match ? saveAsItStands(session.server.match.started) : null),
  };
}
