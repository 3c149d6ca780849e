/** The worker's end of a shared match. Connections exist only on the page, which relays their bytes through ports. */
import { replaySoFar, saveAsItStands } from '../engine/exporting.ts';
import { CannotOpen, type Surroundings } from '../engine/opening.ts';
import { PUMP_MS } from '../engine/party/limits.ts';
import type { Note } from '../engine/party/messages.ts';
import { Party, type PartyRequest, type PartyState } from '../engine/party/party.ts';
import type { LiveRun, OpenFailure, OpenResult } from '../engine/session.ts';
import type { Reason } from '../sim/reasons.ts';
import { Refusal } from '../sim/refusal.ts';
import { writeReplayFile } from '../storage/formats/replay-file.ts';
import { keepRecord } from '../storage/run-store.ts';
import { APP_VERSION } from './app-version.ts';

export type ToWorker = { note: Note } | { link: MessagePort };
export type FromWorker =
  { state: PartyState } | { failure: OpenFailure; reason: Reason } | { failure: 'crashed'; detail: string };

/** The worker's role in a shared match. */
export interface MatchApi extends LiveRun {
  /** Enters the lobby. From here on the worker reports on it through `control`. */
  connect(request: PartyRequest, control: MessagePort): Promise<void>;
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
function attachPort(party: Party, port: MessagePort): void {
  const listener = party.attach({
    send: (bytes) => port.postMessage(bytes),
    close: () => port.postMessage(null),
  });
  port.onmessage = ({ data }: MessageEvent<Uint8Array | null>) =>
    data ? listener.receive(data) : listener.closed();
}

function keepPumping(party: Party, control: MessagePort): void {
  let told = '';
  const timer = setInterval(() => {
    try {
      party.pump();
    } catch (error) {
      clearInterval(timer);
      control.postMessage(failureOf(error));
    }
    const { state } = party;
    const text = JSON.stringify(state);
    if (text !== told) control.postMessage({ state } satisfies FromWorker);
    told = text;
  }, PUMP_MS);
}

export async function openParty(
  request: PartyRequest,
  control: MessagePort,
  around: Surroundings,
): Promise<ConnectedMatch | null> {
  const onFault = (error: unknown): void => control.postMessage(failureOf(error));
  const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
  const surroundings = { ...around, appVersion: APP_VERSION, newSeed, keepRecord, onFault };
  const party = await Party.gather(request, surroundings).catch(onFault);
  if (!party) return null;
  control.onmessage = ({ data }: MessageEvent<ToWorker>) =>
    'note' in data ? party.guest.note(data.note) : attachPort(party, data.link);
  keepPumping(party, control);
  return {
    open() {
      try {
        return party.open();
      } catch (error) {
        if (error instanceof Refusal) return { ok: false, failure: 'refused', reason: error.reason };
        throw error;
      }
    },
    frame: (inputs, spare) => party.frame(inputs, spare),
    resume: () => party.resume(),
    pause: () => party.pause(),
    finish: () => party.finish(),
    exportReplay() {
      const replay = party.match?.sitting && replaySoFar(party.match.sitting.begun);
      return replay ? writeReplayFile(replay) : null;
    },
    exportSave: () => (party.match?.sitting ? saveAsItStands(party.match.sitting.begun) : null),
  };
}
