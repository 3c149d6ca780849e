import type { Link } from '../engine/party/messages.ts';
import type { LinkListener } from '../engine/party/match-session.ts';

/** Ties a connection on the page to a port, which goes to the worker. */
export function relay(link: Link): LinkListener & { port: MessagePort } {
  const { port1: near, port2: port } = new MessageChannel();
  near.onmessage = ({ data }: MessageEvent<Uint8Array | null>) => (data ? link.send(data) : link.close());
  return { port, receive: (bytes) => near.postMessage(bytes), closed: () => near.postMessage(null) };
}

/** A connection that has not opened by now gets advice instead. */
export const LINK_TIMEOUT_MS = 8000;

export type LinkFault =
  | 'bad-code'
  /** An invitation was given where a reply belongs, or the other way round. */
  | 'wrong-code'
  | 'stale-reply'
  | 'version'
  | 'no-webrtc'
  | 'no-network'
  | 'unreachable'
  /** The guest's browser has stopped waiting for the host. */
  | 'lapsed'
  | 'bad-server'
  | 'no-server'
  | 'no-room'
  /** The room was saved by another version of the server. */
  | 'outdated-room'
  | 'too-many'
  | 'full'
  | 'busy';

export class LinkFailure extends Error {
  constructor(readonly fault: LinkFault) {
    super(fault);
  }
}

export function withTimeout<Value>(work: Promise<Value>, fault: LinkFault): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new LinkFailure(fault)), LINK_TIMEOUT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
