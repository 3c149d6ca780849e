import { setMaxListeners } from 'node:events';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { about } from '../../src/games/zombie-world/about.ts';
import { inputDevice } from '../../src/kit/input/device.ts';
import { isPadInPlay, Pad, readPads, stickOf } from '../../src/kit/input/gamepad.ts';
import { requestGyro, rightwardRate } from '../../src/kit/input/gyro.ts';
import { Keyboard, keyCap } from '../../src/kit/input/keyboard.ts';
import { nearestToward } from '../../src/kit/input/nearest.ts';
import { connectedPads } from '../../src/kit/input/pad-sources.ts';
import { Pointers } from '../../src/kit/input/pointers.ts';
import { HeldWays } from '../../src/kit/input/steering.ts';
import { ThumbStick } from '../../src/kit/input/thumb-stick.ts';
import { changeSettings } from '../../src/kit/settings.ts';

let page: EventTarget;
let life: AbortController;
let log: string[];

function press(name: string) {
  log.push(`press ${name}`);
  return { release: () => log.push(`release ${name}`), cancel: () => log.push(`cancel ${name}`) };
}

function send(type: string, fields = {}) {
  return page.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
}

beforeEach(() => {
  page = new EventTarget();
  life = new AbortController();
  setMaxListeners(0, life.signal);
  log = [];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', page);
  changeSettings({ keys: {} });
});

afterEach(() => {
  life.abort();
  vi.unstubAllGlobals();
});

describe('the keyboard', () => {
  function listeningKeyboard() {
    const keyboard = new Keyboard(about, ['push', 'rack'], press, life.signal);
    keyboard.listen(true);
    return keyboard;
  }

  test('goes by the physical key, whatever it types, and ignores repeats', () => {
    listeningKeyboard();
    send('keydown', { code: 'KeyW', key: 'ㅈ' });
    send('keydown', { code: 'KeyW', key: 'ㅈ', repeat: true });
    send('keyup', { code: 'KeyW', key: 'Process' });
    expect(log).toEqual(['press push', 'release push']);
  });

  test('follows a remapped key at once', () => {
    listeningKeyboard();
    changeSettings({ keys: { 'zombie-world/rack': ['ShiftRight'] } });
    send('keydown', { code: 'KeyR' });
    send('keydown', { code: 'ShiftRight' });
    expect(log).toEqual(['press rack']);
    expect(keyCap(about, 'rack')).toBe('Shift');
  });

  test.each(['blur', 'pagehide', 'visibilitychange'])(
    '%s cancels a held key, and no release follows',
    (type) => {
      listeningKeyboard();
      send('keydown', { code: 'KeyR' });
      send(type);
      send('keyup', { code: 'KeyR' });
      expect(log).toEqual(['press rack', 'cancel rack']);
    },
  );

  test("leaves the browser's shortcuts alone, and every key while it is not listening", () => {
    const keyboard = listeningKeyboard();
    expect(send('keydown', { code: 'KeyR', ctrlKey: true })).toBe(true);
    keyboard.listen(false);
    expect(send('keydown', { code: 'ArrowUp' })).toBe(true);
    expect(log).toEqual([]);
  });
});

describe('over a stall', () => {
  function thumbs() {
    vi.stubGlobal('screen', { orientation: new EventTarget() });
    const surface = Object.assign(page, { style: {} }) as unknown as HTMLElement;
    const stick = new ThumbStick(() => log.push('flick'));
    const pointers = new Pointers(surface, (at) => stick.grab(at), life.signal);
    pointers.listen(true);
    const touch = (type: string, clientY: number) =>
      send(`pointer${type}`, { pointerId: 1, button: type === 'move' ? -1 : 0, clientX: 0, clientY });
    return { stick, pointers, touch };
  }

  test('a held stick follows its thumb, and works again with no new touch', () => {
    const { stick, pointers, touch } = thumbs();
    touch('down', 300);
    touch('move', 100);
    pointers.listen(false);
    touch('move', 200);
    pointers.listen(true);
    expect(stick.push).toEqual({ x: 0, y: 1 });
  });

  test('a thumb that lands meanwhile has the stick afterwards, and one that lifts has done nothing', () => {
    const { stick, pointers, touch } = thumbs();
    touch('down', 300);
    touch('move', 100);
    pointers.listen(false);
    touch('up', 100);
    touch('down', 300);
    touch('move', 275);
    expect(stick.push).toEqual({ x: 0, y: 0 });
    pointers.listen(true);
    expect(stick.push).toEqual({ x: 0, y: -0.5 });
    expect(log).toEqual([]);
  });

  test('a way stays held, a trigger does not, and a key pressed meanwhile is offered as early', () => {
    const ways = new HeldWays();
    const answer = (action: string, early: boolean) =>
      action === 'push' ? ways.press('up') : press(early ? `early ${action}` : action);
    const keyboard = new Keyboard(about, ['push', 'pull', 'rack'], answer, life.signal);
    keyboard.listen(true);
    for (const code of ['KeyW', 'KeyR']) send('keydown', { code });
    keyboard.listen(false);
    send('keydown', { code: 'KeyS' });
    keyboard.listen(true);
    expect(ways.push.y).toBe(-1);
    expect(log).toEqual(['press rack', 'cancel rack', 'press early pull']);
    send('blur');
    expect(ways.push.y).toBe(0);
  });
});

describe('the gamepad', () => {
  function hold(...down: number[]) {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) }));
    vi.stubGlobal('navigator', { getGamepads: () => [null, { buttons, axes: [0, 0, 0, 0] }] });
  }

  test('does not take the button that closed a menu for a press', () => {
    const pad = new Pad(press, life.signal);
    hold(0);
    pad.listen(true);
    pad.poll();
    hold(7);
    pad.poll();
    hold();
    pad.poll();
    expect(log).toEqual(['press RT', 'release RT']);
  });

  test('cancels what is held when it is unplugged, and goes back to the menus with its screen', () => {
    const pad = new Pad(press, life.signal);
    hold();
    pad.listen(true);
    hold(7);
    pad.poll();
    send('gamepaddisconnected');
    expect(log).toEqual(['press RT', 'cancel RT']);
    expect(isPadInPlay()).toBe(true);
    life.abort();
    expect(isPadInPlay()).toBe(false);
  });

  test('a resting or broken stick is centred, and a full push is 1', () => {
    expect(stickOf(0.1, -0.1)).toEqual({ x: 0, y: 0 });
    expect(stickOf(NaN, 0)).toEqual({ x: 0, y: 0 });
    expect(stickOf(1, 1).x).toBeCloseTo(Math.SQRT1_2);
  });
});

describe('a device with no mapping', () => {
  function readAt(ms: number, id: string, axes: number[], pressed = false) {
    const device = { id, index: 0, mapping: '', axes, buttons: [{ pressed }] };
    vi.stubGlobal('navigator', { getGamepads: () => [device] });
    vi.stubGlobal('performance', { now: () => ms });
    return readPads();
  }
  const STILL = { buttons: new Set(), left: { x: 0, y: 0 }, right: { x: 0, y: 0 } };

  test('whose axes rest at −1, and whose button is stuck, moves nothing, and is given to no player', () => {
    inputDevice.value = 'touch';
    for (const ms of [0, 5000]) expect(readAt(ms, 'headset', [-1, -1, -1, -1], true)).toEqual(STILL);
    expect([inputDevice.value, connectedPads()]).toEqual(['touch', []]);
  });

  test('is still once a pedal has sprung back', () => {
    [-1, 0, 1, 0].forEach((push, step) => readAt(step * 200, 'pedals', [push]));
    expect(readAt(800, 'pedals', [-1])).toEqual(STILL);
  });

  test('plays once a person moves it, though its stick was pushed when it was first seen', () => {
    [-1, 0, 0].forEach((push, step) => readAt(step * 400, 'old pad', [push, 0, -1]));
    expect(readAt(900, 'old pad', [-1, 0, -1], true)).toEqual({
      ...STILL,
      buttons: new Set(['A']),
      left: { x: -1, y: 0 },
    });
    expect(inputDevice.value).toBe('pad');
  });
});

describe('the gyro', () => {
  test('a turn to the right counts the same upright, flat and on its side', () => {
    expect(rightwardRate({ alpha: 5, beta: -30, gamma: 0 }, 0)).toBeCloseTo(30);
    expect(rightwardRate({ alpha: 5, beta: 0, gamma: -30 }, 0)).toBeCloseTo(30);
    expect(rightwardRate({ alpha: -30, beta: 5, gamma: 0 }, 90)).toBeCloseTo(30);
    expect(rightwardRate({ alpha: null, beta: null, gamma: null }, 0)).toBe(0);
  });

  test('a missing sensor, a refusal and a failed request are all a no', async () => {
    const answering = (requestPermission: () => Promise<string>) => {
      vi.stubGlobal(
        'DeviceMotionEvent',
        Object.assign(() => undefined, { requestPermission }),
      );
      return requestGyro();
    };
    expect(await requestGyro()).toBe(false);
    expect(await answering(() => Promise.resolve('denied'))).toBe(false);
    expect(await answering(() => Promise.reject(new Error('no gesture')))).toBe(false);
    expect(await answering(() => Promise.resolve('granted'))).toBe(true);
  });
});

test('menu focus keeps to its column, and stops at the edge', () => {
  const at = (left: number, top: number) => ({ left, top, right: left + 100, bottom: top + 44 });
  const boxes = [at(0, 0), at(140, 0), at(140, 50), at(0, 120)];
  expect(nearestToward(at(0, 0), boxes, { x: 0, y: 1 })).toBe(3);
  expect(nearestToward(at(0, 0), boxes, { x: 1, y: 0 })).toBe(1);
  expect(nearestToward(at(0, 0), boxes, { x: 0, y: -1 })).toBe(-1);
});
