/** A WebRTC data channel between two devices on one network. It asks no server for anything. */
import { readPairingCode, writePairingCode } from './pairing-code.ts';
import { LinkFailure, relay, withTimeout } from './relay.ts';

/** Local addresses come at once, but a browser with no route out may never say that it has finished. */
const GATHERING_MS = 1500;
/** A packet that would wait behind this much is of no use by the time it arrives. */
const MOST_QUEUED_BYTES = 32 * 1024;
const TICKETS = 2 ** 14;
const FIREFOX_NUDGE_MS = 2000;

export class NearbyLink {
  /** Settles, with the port for the worker, when the other device has connected. */
  readonly opened: Promise<MessagePort>;
  /** Settles if the browser gives up before that. */
  readonly lapsed: Promise<void>;
  private readonly connection: RTCPeerConnection;
  private readonly closing = new AbortController();
  private readonly ticket = Math.floor(Math.random() * TICKETS);

  constructor() {
    if (!('RTCPeerConnection' in globalThis)) throw new LinkFailure('no-webrtc');
    this.connection = new RTCPeerConnection({ iceServers: [] });
    // The protocol repeats what matters, so a lost packet must not hold up those behind it.
    const options = { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 };
    const channel = this.connection.createDataChannel('holdout', options);
    channel.binaryType = 'arraybuffer';
    const { port, receive, closed } = relay({
      send(bytes) {
        if (channel.readyState === 'open' && channel.bufferedAmount < MOST_QUEUED_BYTES)
          channel.send(new Uint8Array(bytes));
      },
      close: () => this.close(),
    });
    channel.onmessage = ({ data }) => data instanceof ArrayBuffer && receive(new Uint8Array(data));
    this.ended.addEventListener('abort', closed);
    this.opened = new Promise((resolve) => (channel.onopen = () => resolve(port)));
    // The channel's state is no guide: Firefox may close it before it reports the failure, or after.
    this.lapsed = new Promise((resolve) => {
      this.connection.oniceconnectionstatechange = () =>
        this.connection.iceConnectionState === 'failed' && resolve();
    });
    void this.opened.then(() => {
      this.connection.oniceconnectionstatechange = null;
      channel.onclose = () => this.close();
      this.connection.onconnectionstatechange = () =>
        this.connection.connectionState === 'failed' && this.close();
    });
  }

  /** Aborts when the link has closed for good. */
  get ended(): AbortSignal {
    return this.closing.signal;
  }

  /** The host's first step: the code for a guest. */
  async invite(): Promise<string> {
    return writePairingCode('offer', await this.describeSelf(), this.ticket);
  }

  /** The guest's step: the code that answers an invitation. */
  async reply(invitation: string): Promise<string> {
    const { sdp, ticket } = readPairingCode('offer', invitation);
    await this.describeOther({ type: 'offer', sdp });
    if (navigator.userAgent.includes('Firefox/')) this.keepFirefoxWaiting();
    return writePairingCode('answer', await this.describeSelf(), ticket);
  }

  /** The host's second step. */
  async accept(reply: string): Promise<MessagePort> {
    const { sdp, ticket } = readPairingCode('answer', reply);
    if (ticket !== this.ticket) throw new LinkFailure('stale-reply');
    await this.describeOther({ type: 'answer', sdp });
    return withTimeout(this.opened, 'unreachable');
  }

  close(): void {
    this.connection.close();
    this.closing.abort();
  }

  /**
   * Firefox gives up for good after 5 s with no address to try, and a host that hides behind a `.local` name does not
   * answer to it until it has scanned the reply. So Firefox is given its own address to try, again and again.
   */
  private keepFirefoxWaiting(): void {
    const timer = setInterval(() => {
      const own = this.connection.localDescription?.sdp.match(/candidate:\S+ 1 udp .* typ host/i)?.[0];
      if (own) this.connection.addIceCandidate({ candidate: own, sdpMid: '0' }).catch(() => undefined);
    }, FIREFOX_NUDGE_MS);
    const stop = (): void => clearInterval(timer);
    void this.opened.then(stop);
    this.ended.addEventListener('abort', stop);
  }

  private describeOther(description: RTCSessionDescriptionInit): Promise<void> {
    return this.connection.setRemoteDescription(description).catch(() => {
      throw new LinkFailure('bad-code');
    });
  }

  private async describeSelf(): Promise<string> {
    const { connection } = this;
    const gathered = new Promise((resolve) => {
      let timer = setTimeout(resolve, 4 * GATHERING_MS);
      connection.onicecandidate = ({ candidate }) => {
        clearTimeout(timer);
        timer = setTimeout(resolve, candidate ? GATHERING_MS : 0);
      };
    });
    await connection.setLocalDescription();
    await gathered;
    return connection.localDescription?.sdp ?? '';
  }
}
