import type { OpenRequest, OpenResult } from '../../engine/session.ts';
import { LiveClient } from './live-client.ts';

/** The page's end of a run on this device. */
export class SoloClient extends LiveClient {
  protected readonly api = this.connection.remote.solo;

  open(request: OpenRequest): Promise<OpenResult> {
    return this.connection.call<OpenResult>(() => this.api.open(request));
  }
}
