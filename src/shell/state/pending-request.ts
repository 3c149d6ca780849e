/** Carries a new run from the start page to the play page. It stays out of the address, which a reload repeats. */
import type { PlayRequest } from './play-request.ts';

let pending: PlayRequest | null = null;

export function setPendingRequest(request: PlayRequest): void {
  pending = request;
}

export function takePendingRequest(): PlayRequest | null {
  const request = pending;
  pending = null;
  return request;
}
