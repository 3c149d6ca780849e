import { afterEach, expect, test } from 'vitest';
import { games } from '../../src/games/about.ts';
import { about as lastWave } from '../../src/games/last-wave/about.ts';
import { wordsOf as lastWaveTip } from '../../src/games/last-wave/screen/hud/coach.ts';
import { about as northbound } from '../../src/games/northbound/about.ts';
import { padActionOf } from '../../src/games/northbound/screen/bindings.ts';
import { wordsOf as northboundTip } from '../../src/games/northbound/screen/hud/coach.ts';
import { about as zombieWorld, PAD_ACTIONS } from '../../src/games/zombie-world/about.ts';
import { actionOfButton, controlCap } from '../../src/kit/input/bindings.ts';
import { inputDevice } from '../../src/kit/input/device.ts';
import { changeSettings, keysFor, parseSettings } from '../../src/kit/settings.ts';
import { rebind, resetBindings } from '../../src/shell/features/settings/rebinding.ts';

afterEach(() => changeSettings({ keys: {}, buttons: {} }));

test.each(games.filter(({ pad }) => pad))(
  'in $id no button does two things, and Start is left to pause',
  ({ pad }) => {
    const buttons = ['Start', ...pad.flatMap((action) => action.buttons)];
    expect(new Set(buttons).size).toBe(buttons.length);
  },
);

test('two actions swap when one takes the other’s button, until a reset, which leaves the keys', () => {
  const actions = () =>
    (['A', 'RT'] as const).map((button) => actionOfButton(zombieWorld, PAD_ACTIONS, button));
  rebind('keys', zombieWorld, 'fire', 'KeyP');
  expect(rebind('buttons', zombieWorld, 'fire', 'A')?.id).toBe('pull');
  expect(actions()).toEqual(['fire', 'pull']);
  resetBindings('buttons', zombieWorld);
  expect(actions()).toEqual(['pull', 'fire']);
  expect(keysFor(zombieWorld, 'fire')).toEqual(['KeyP']);
});

test('labels and tips name the button that is bound', () => {
  inputDevice.value = 'pad';
  rebind('buttons', lastWave, 'dodge', 'Y');
  rebind('buttons', northbound, 'attack', 'RB');
  expect(controlCap(northbound, 'push')).toBe('A');
  expect(lastWaveTip('dodge', undefined).words).toContain('Dodge with Y.');
  expect(northboundTip('attack')).toContain('Hold RB to attack.');
});

test('Northbound’s cross walks in a match with no boons, but not a way that was given other work', () => {
  rebind('buttons', northbound, 'special', '↑');
  expect([padActionOf('←', true), padActionOf('←', false)]).toEqual(['boon-1', 'left']);
  expect(padActionOf('↑', false)).toBe('special');
});

test('settings that were stored before buttons could be changed keep their keys, and have the usual buttons', () => {
  changeSettings(parseSettings('{"format":1,"keys":{"zombie-world/fire":["KeyP"]}}'));
  expect(keysFor(zombieWorld, 'fire')).toEqual(['KeyP']);
  expect(actionOfButton(zombieWorld, PAD_ACTIONS, 'RT')).toBe('fire');
});
