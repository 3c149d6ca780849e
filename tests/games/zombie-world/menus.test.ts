import { describe, expect, test } from 'vitest';
import { about } from '../../../src/games/zombie-world/about.ts';
import { PART_IDS, tables } from '../../../src/games/zombie-world/content/tables.ts';
import { honours } from '../../../src/games/zombie-world/honours.ts';
import { press } from '../../../src/games/zombie-world/screen/controls/buttons.ts';
import { Shooter } from '../../../src/games/zombie-world/screen/controls/shooter.ts';
import { Tray } from '../../../src/games/zombie-world/screen/controls/tray.ts';
import { firstPlan, withHours } from '../../../src/games/zombie-world/screen/day/hours.ts';
import { stepsOf } from '../../../src/games/zombie-world/screen/deck/checklist.ts';
import { partWords, upgradeWords } from '../../../src/games/zombie-world/words.ts';
import { newRun } from './scene.ts';

const viewOf = ({ run }) => run.view(0, (length) => new Float32Array(length));

describe('the day’s hours', () => {
  function planFor(wallHp: number, twists = []) {
    const scene = newRun({ mode: 'siege', twists, tuning: { nights: [{ seconds: 1 }] } });
    scene.until(() => scene.state.phase === 'day');
    for (const wall of scene.state.walls) wall.hp = wallHp;
    const view = viewOf(scene);
    return firstPlan(view, view.siege, scene.run.world.tables);
  }

  test('begin evenly split, less those that could bring nothing', () => {
    expect(planFor(10).hours).toEqual({ repair: 4, scavenge: 4, search: 4 });
    expect(planFor(100).hours).toEqual({ repair: 0, scavenge: 6, search: 6 });
    expect(planFor(10, ['lone-wolf']).hours).toEqual({ repair: 6, scavenge: 6, search: 0 });
  });

  test('can be shared in any way with two taps', () => {
    const even = planFor(10);
    for (let scavenge = 0; scavenge <= 12; scavenge++) {
      for (let search = 0; scavenge + search <= 12; search++) {
        const plan = withHours(withHours(even, 'scavenge', scavenge), 'search', search);
        expect(plan.hours).toEqual({ repair: 12 - scavenge - search, scavenge, search });
      }
    }
  });
});

describe('a gun with a part', () => {
  /** Hands on a Siege's gun, which keys and pads work through `press`. */
  function holding(part: string, assisted = false) {
    const scene = newRun({ mode: 'siege', tuning: { siege: { allGuns: true, duskSeconds: 60 } } });
    const weapon = tables.parts[part].gun;
    const gun = scene.state.guns[weapon];
    gun.part = part;
    scene.send('select', { weapon });
    scene.send('assist', { on: assisted });
    const stage = { tables, send: (command) => scene.run.submit(0, command) };
    const shooter = new Shooter(stage as never, viewOf(scene));
    const key = (action: string, seconds = 0.05) => {
      const hold = press(shooter, new Tray(), action as never);
      hold?.keep?.(seconds);
      scene.wait(seconds);
      shooter.receive(viewOf(scene), []);
      hold?.release?.();
      scene.wait(1 / 60);
      shooter.receive(viewOf(scene), []);
    };
    return { scene, shooter, gun, key };
  }

  test('lists only the steps that are left to the hands', () => {
    const listed = (part: string) => stepsOf(tables.parts[part].gun, holding(part).shooter.gun);
    expect(listed('speed-loader')).toEqual(['push-magazine', 'fire']);
    expect(listed('straight-pull')).toEqual(['bolt-back', 'fire']);
    expect(listed('repeater')).toEqual(['crank', 'fire']);
  });

  test.each([false, true])('stabs with a bayonet, and bursts a bolt (assisted: %s)', (assisted) => {
    const rifle = holding('bayonet', assisted);
    rifle.key('fire');
    rifle.key('fire');
    expect(rifle.scene.events('stabbed')).toHaveLength(1);
    rifle.key('scope', 1);
    expect(rifle.gun.next).toBe(assisted ? 'fire' : 'bolt-back');

    const { scene, key } = holding('detonator', assisted);
    key('push', 2);
    key('rack', 2);
    key('fire');
    key('fire');
    expect(scene.events('exploded')).toMatchObject([{ by: 'blast' }]);
  });

  test('marks a tethered bolt’s landing no further than its line, and a flat arrow’s nowhere', () => {
    const landing = (part: string) => {
      const { shooter } = holding(part);
      shooter.strain(100);
      return shooter.landingPixels;
    };
    expect(landing('tether')).toBe(tables.parts.tether.tether.reachPixels);
    expect(landing('flat-rest')).toBeNull();
  });

  test('says its own figures', () => {
    for (const part of PART_IDS) expect(partWords(part, tables).blurb).not.toMatch(/\b0 |×1[ ,]|through 1 /);
  });
});

test('the next weapon is the next that has been found', () => {
  const scene = newRun({ mode: 'siege', gun: 'crossbow' });
  const shooter = new Shooter(
    { tables, send: (command) => scene.run.submit(0, command) } as never,
    viewOf(scene),
  );
  press(shooter, new Tray(), 'next-weapon');
  expect(scene.state.weapon).toBe('crossbow');
});

test('an upgrade’s words follow its rank', () => {
  expect(upgradeWords('volley', 1, tables).blurb).toContain('a free arrow');
  expect(upgradeWords('volley', 3, tables).blurb).toContain('3 free arrows');
});

test('Field Guide stays earned by the eight kinds of Classic', () => {
  const kinds = ['walker', 'runner', 'tank', 'rammer', 'necromancer', 'splitter', 'big-one', 'spider'];
  const counts = Object.fromEntries(kinds.map((kind) => [`killed:${kind}`, 1]));
  const earned = honours.achievements({ counts, bests: {}, unlocks: [] });
  expect(earned.find(({ id }) => id === 'field-guide')).toMatchObject({ reached: 8, goal: 8 });
});

test('a won Siege is a rescue, and a won Range is still a training', () => {
  expect(about.ending('won', { mode: 'siege', day: 7, survivors: 2 }).cause).toContain('2 survivors');
  expect(about.ending('won', { mode: 'range' }).title).toBe('Training complete');
});
