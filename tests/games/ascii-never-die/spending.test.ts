import { describe, expect, test } from 'vitest';
import { NODE_IDS } from '../../../src/games/ascii-never-die/content/tables.ts';
import { costOf, withNeeds } from '../../../src/games/ascii-never-die/protocol-reboot.ts';
import { nextHero } from '../../../src/games/ascii-never-die/screen/creation/draft.ts';
import {
  priceOf,
  toggled,
  toppedUp,
  turnsOn,
} from '../../../src/games/ascii-never-die/screen/reboot/spending.ts';
import { NO_PROGRESS } from '../../../src/sim/career.ts';

describe('spending cycles', () => {
  test('a tap buys the nodes above, and a refund takes back only those below', () => {
    const bought = toggled('hibernate', toggled('symlinks', []));
    expect(bought).toEqual(['warm-cache', 'symlinks', 'fast-boot', 'hibernate']);
    expect(toggled('fast-boot', bought)).toEqual(['warm-cache', 'symlinks']);
    expect(toggled('warm-cache', bought)).toEqual([]);
  });

  test('the rest is spent until nothing more fits, and what was picked stays', () => {
    const picked = toggled('dual-boot', []);
    for (let cycles = costOf(picked); cycles <= costOf(NODE_IDS); cycles += 20) {
      const bought = toppedUp(picked, cycles);
      const left = cycles - costOf(bought);
      expect(left).toBeGreaterThanOrEqual(0);
      expect(bought).toEqual(withNeeds([...picked, ...bought]));
      expect(NODE_IDS.filter((id) => !bought.includes(id) && priceOf(id, bought) <= left)).toEqual([]);
    }
  });

  test('the start page reads a life’s switches from its nodes and its kernel', () => {
    expect(turnsOn({ reboot: ['sixth-rule'] }, 'minorSkill')).toBe(false);
    expect(turnsOn({ reboot: ['sixth-rule', 'dual-boot'] }, 'minorSkill')).toBe(true);
    expect(turnsOn({ reboot: [], kernel: 'single-user' }, 'lastLife')).toBe(true);
  });

  test('the next hero keeps the nodes, and the kernel only until it is beaten', () => {
    const setup = { mode: 'story', reboot: ['warm-cache'], kernel: 'single-user' };
    const after = (counts) => nextHero({ setup, record: { progress: { ...NO_PROGRESS, counts } } });
    expect(after({})).toMatchObject(setup);
    expect(after({ endings: 1 }).reboot).toEqual(['warm-cache']);
    expect(after({ endings: 1 })).not.toHaveProperty('kernel');
  });
});
