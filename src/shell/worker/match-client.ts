import { transfer } from 'comlink';
import type { MatchRequest } from '../../engine/party/match-session.ts';
import type { OpenResult } from '../../engine/session.ts';
import { LiveClient } from './live-client.ts';

/** The page's end of a lobby and its matches. `MatchApi` says what each call does. */
export class MatchClient extends LiveClient {
  protected readonly api = this.connection.remote.match;

  connect(request: MatchRequest, control: MessagePort): Promise<void> {
    return this.connection.call(() => this.api.connect(request, transfer(control, [control])));
  }

  open(): Promise<OpenResult> {
    return this.connection.call<OpenResult>(() => this.api.open());
  }
}
