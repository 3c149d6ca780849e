import { beforeEach, expect, test } from 'vitest';
import { changeSettings, settings } from '../../src/kit/settings.ts';
import {
  adoptPreferences,
  mergePreferences,
  readPreferences,
} from '../../src/shell/features/backups/preferences.ts';
import { newLocalStorage } from '../net/fake-device.ts';

let backup;
beforeEach(() => {
  newLocalStorage();
  changeSettings({ leftHanded: true, musicPercent: 20, options: { 'a/aim': true }, learned: ['a/move'] });
  localStorage.setItem('holdout.other', 'theirs');
  backup = readPreferences();
  newLocalStorage();
});

test('a device that has seen one tip takes all of a backup’s settings, and keeps the tip', () => {
  changeSettings({ learned: ['b/jump'] });
  adoptPreferences(backup);
  expect(settings.value).toMatchObject({
    leftHanded: true,
    musicPercent: 20,
    options: { 'a/aim': true },
    learned: ['b/jump', 'a/move'],
  });
  expect(localStorage.getItem('holdout.other')).toBe('theirs');
  expect(mergePreferences(backup)).toEqual({ changed: {}, kept: 0 });
});

test('what the player has changed here stays, and the preview counts it', () => {
  changeSettings({ musicPercent: 90, shake: false, options: { 'b/aim': false } });
  expect(mergePreferences(backup).kept).toBe(1);
  adoptPreferences(backup);
  expect(settings.value).toMatchObject({
    leftHanded: true,
    musicPercent: 90,
    shake: false,
    options: { 'a/aim': true, 'b/aim': false },
  });
});
