import { expect, test } from 'vitest';
import { botDriver, drive } from '../../../src/engine/drivers.ts';
import { Run } from '../../../src/engine/run.ts';
import { game } from '../../../src/games/zombie-world/game.ts';
import { readField } from '../../../src/games/zombie-world/protocol-field.ts';
import { WEAPON_LOOKS } from '../../../src/games/zombie-world/screen/looks/weapons.ts';
import { ZOMBIE_LOOKS } from '../../../src/games/zombie-world/screen/looks/zombies.ts';
import { ambienceCues } from '../../../src/games/zombie-world/screen/sound/ambience.ts';
import { ROTOR, SIEGE_CALLS } from '../../../src/games/zombie-world/screen/sound/siege.ts';
import { eventCues } from '../../../src/games/zombie-world/screen/sound/cues.ts';
import type { Cue } from '../../../src/kit/audio/soundtrack.ts';
import { dangerOf } from '../../../src/games/zombie-world/screen/sound/danger.ts';
import { DEFENCES } from '../../../src/games/zombie-world/screen/sound/defences.ts';
import { GESTURE_SOUNDS } from '../../../src/games/zombie-world/screen/sound/guns.ts';

/** What a player would hear of a bot's run, listening ten times a second. */
function listenTo(bot: string, seconds: number, setup = {}) {
  const run = Run.start(game, setup, 1);
  const driver = botDriver(run, 0, bot);
  const cues: Cue[] = [];
  const dangers: number[] = [];
  for (let tick = 6; tick <= seconds * 60 && run.outcome === 'running'; tick += 6) {
    run.events = [];
    drive(run, [driver], tick);
    const view = run.view(0);
    cues.push(...eventCues(run.events, view), ...ambienceCues(view, tick - 6, tick));
    if (view.phase === 'wave') dangers.push(dangerOf(view, readField(view.entities).zombies));
  }
  return { cues, dangers };
}

test('shots, reloads and the voices of zombies are heard, each from a place between the ears', () => {
  const { cues } = listenTo('expert', 120);
  const heard = new Set(cues.map(({ sound }) => sound));
  for (const sound of [
    WEAPON_LOOKS.pistol.sound,
    GESTURE_SOUNDS.rack,
    ZOMBIE_LOOKS.walker.cries.death,
    ZOMBIE_LOOKS.runner.cries.rise,
  ]) {
    expect(heard.has(sound)).toBe(true);
  }
  const playable = ({ sound, pan = 0, gain = 1, cents = 0 }: Cue) =>
    sound.layers.length > 0 && Math.abs(pan) <= 1 && gain > 0 && gain <= 1 && Number.isFinite(cents);
  expect(cues.filter((cue) => !playable(cue))).toEqual([]);
});

test('the danger climbs from calm to dire as an undefended tower falls, and the fall is felt', () => {
  const { cues, dangers } = listenTo('idle', 600);
  expect(dangers[0]).toBeLessThan(0.3);
  expect(dangers.at(-1)).toBeGreaterThan(0.8);
  expect(cues.filter(({ sound }) => sound === DEFENCES.towerFell)).toMatchObject([{ vibration: 'collapse' }]);
});

test('the helicopter is heard each second of the last twenty, ever louder, and then the rescue', () => {
  const nights = Array.from({ length: 7 }, (_, night) => ({ seconds: night < 6 ? 1 : 25, boss: false }));
  const tuning = { nights, defences: { towerHp: 9000 } };
  const { cues } = listenTo('novice', 120, { mode: 'siege', tuning });
  const gains = cues.filter(({ sound }) => sound === ROTOR).map(({ gain }) => gain);
  expect(gains.length).toBeGreaterThanOrEqual(20);
  expect(gains).toEqual([...gains].sort((a, b) => a - b));
  expect(gains[0]).toBeLessThan(gains.at(-1) / 2);
  expect(cues.filter(({ sound }) => sound === SIEGE_CALLS.rescued)).toHaveLength(1);
});
