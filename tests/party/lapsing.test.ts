import { setImmediate as settle } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { NearbyLink } from '../../src/net/nearby.ts';

function waitingLink() {
  const channel = { readyState: 'connecting', onopen: null };
  const connection = {
    iceConnectionState: 'new',
    oniceconnectionstatechange: null,
    createDataChannel: () => channel,
    close: vi.fn(),
  };
  vi.stubGlobal('RTCPeerConnection', function () {
    return connection;
  });
  const onLapsed = vi.fn();
  void new NearbyLink().lapsed.then(onLapsed);
  const moveTo = (iceConnectionState: string) => {
    Object.assign(connection, { iceConnectionState }).oniceconnectionstatechange?.();
    return settle();
  };
  return { channel, onLapsed, moveTo };
}

afterEach(() => vi.unstubAllGlobals());

test.each(['connecting', 'closed'])(
  'a link lapses if the browser gives up with its channel %s',
  async (state) => {
    const { channel, onLapsed, moveTo } = waitingLink();
    await moveTo('checking');
    expect(onLapsed).not.toHaveBeenCalled();
    channel.readyState = state;
    await moveTo('failed');
    expect(onLapsed).toHaveBeenCalled();
  },
);

test('a link that has opened does not lapse', async () => {
  const { channel, onLapsed, moveTo } = waitingLink();
  channel.readyState = 'open';
  channel.onopen();
  await settle();
  await moveTo('failed');
  expect(onLapsed).not.toHaveBeenCalled();
});
