import { expect, test } from 'vitest';
import {
  all,
  at,
  damageIn,
  draw,
  first,
  firstWave,
  goneIn,
  matchThree,
  pass,
  room,
  swap,
  tombOf,
  usePower,
} from './staging.ts';

const three = (letter: string) => (run) => matchThree(run, letter);
const drawn =
  (rows: string[], from: number, to: number, top = 0) =>
  (run) =>
    swap(draw(run, rows, top), from, to);

test.each([
  ['plumb-line', {}, drawn(['R', 'R', '.R'], at(1, 2), at(0, 2)), 9, 15],
  ['anchor', {}, drawn(['RR.R'], at(3, 5), at(2, 5), 5), 9, 14],
  ['brazier', {}, drawn(['-R.R'], 3, 2), 9, 14],
  ['glass-dagger', {}, three('R'), 9, 14],
  ['ram', { shield: 10 }, three('R'), 9, 12],
  ['misers-purse', { gold: 100 }, three('R'), 9, 18],
  ['lion-mask', { hp: 25 }, three('R'), 9, 20],
  ['spiked-shield', {}, three('B'), 0, 6],
  ['gilded-blade', {}, three('O'), 0, 9],
  ['falcon', {}, drawn(['OO.O', '..O'], at(2, 1), 2), 0, 11],
  ['spade', {}, drawn(['OO.O', '11'], 3, 2), 0, 14],
  ['chalice', {}, three('A'), 0, 6],
  ['prism', {}, drawn(['-R.R'], 3, 2), 9, 15],
  ['war-horn', {}, (run) => usePower(draw(run, ['O']), 0), 0, 12],
])('%s adds its damage, and the script credits it', (charm, figures, move, without, withIt) => {
  const play = (charms: string[]) => {
    const run = room(['mummy'], charms);
    Object.assign(tombOf(run), figures);
    return firstWave(move(run));
  };
  expect([damageIn(play([])), damageIn(play([charm]))]).toEqual([without, withIt]);
  if (charm !== 'glass-dagger') expect(all(play([charm]), 'charmed')).toEqual([{ type: 'charmed', charm }]);
});

test.each(['plumb-line', 'anchor', 'brazier', 'twin-seal', 'lion-mask', 'prism', 'sistrum'])(
  '%s adds nothing to a plain match across the top',
  (charm) => expect(damageIn(firstWave(matchThree(room(['mummy'], [charm]), 'R')))).toBe(9),
);

test('the sistrum adds to a cascade’s second wave', () => {
  const run = draw(room(['mummy'], ['sistrum']), ['..R', 'OO.O', 'RR1'], 5);
  expect(all(swap(run, at(3, 6), at(2, 6)), 'struck').find(({ harm }) => harm === 'strike').damage).toBe(14);
});

test('the twin seal pays for matching the last move’s kind again', () => {
  const run = room(['pharaoh'], ['twin-seal']);
  matchThree(run, 'R');
  tombOf(run).guardians[0].steps = 6;
  expect(damageIn(firstWave(matchThree(run, 'R')))).toBe(20);
});

test('the glass dagger costs health, and the war horn charges sooner', () => {
  expect(tombOf(room([], ['glass-dagger']))).toMatchObject({ hp: 38, mostHp: 38 });
  expect(all(matchThree(room(['mummy'], ['war-horn']), 'O'), 'gained')[0]).toMatchObject({
    gain: 'charge',
    amount: 4,
  });
});

test('the asp’s fang poisons with eyes, and the poison fades', () => {
  const run = room(['pharaoh'], ['asp-fang']);
  expect(first(matchThree(run, 'E'), 'standing').standing.tomb.guardians[0].poison).toBe(2);
  tombOf(run).guardians[0].poison = 2;
  expect(all(pass(run, 3), 'struck').map(({ damage }) => damage)).toEqual([2, 1]);
});

test('the boomerang drives a shot’s target back', () => {
  expect(first(matchThree(room(['mummy'], ['boomerang']), 'M'), 'pushed').steps).toBe(3);
});

test('the hourglass holds the guardians after a special is made, but not twice running', () => {
  const run = room(['pharaoh'], ['hourglass']);
  const steps = () => all(drawn(['OO.O', '..O'], at(2, 1), 2)(run), 'advanced').length;
  expect([steps(), steps(), steps()]).toEqual([0, 1, 0]);
});

test('the mirror deals back what a larger shield stops', () => {
  const run = room(['jackal'], ['mirror']);
  tombOf(run).shield = 6;
  expect(first(pass(run, 3), 'struck')).toMatchObject({ harm: 'reflect', damage: 9 });
  expect(tombOf(run).mostShield).toBe(24);
});

test('the powder keg makes a line a cross, and a bomb wider', () => {
  const taken = (special: string) =>
    goneIn(drawn([`.R.${special}R`], at(1, 4), at(2, 4), 4)(room(['mummy'], ['powder-keg'])));
  expect([taken('-').length, taken('*').length]).toEqual([14, 25]);
});

test('the lodestone turns falling coins into rubies', () => {
  const fallen = (charms: string[]) =>
    first(drawn(['@@'], 0, 1)(room(['pharaoh'], charms)), 'fell').fresh.filter(
      ({ piece }) => piece.kind === 'ruby',
    ).length;
  expect(fallen(['lodestone'])).toBeGreaterThan(fallen([]) + 2);
});

test('the canopic jar heals and lays a bomb for each guardian slain', () => {
  const run = room(['beetle', 'golem'], ['canopic-jar']);
  tombOf(run).hp = 10;
  tombOf(run).guardians.find(({ kind }) => kind === 'beetle').hp = 1;
  const beats = matchThree(run, 'E');
  expect(beats).toContainEqual({ type: 'gained', gain: 'heal', amount: 2, relic: null });
  expect(first(beats, 'changed').cause).toBe('bomb');
});

test('the phoenix raises the hero once', () => {
  const run = room(['jackal'], ['phoenix']);
  tombOf(run).hp = 1;
  pass(run, 3);
  expect(tombOf(run)).toMatchObject({ hp: 30, charms: [] });
  tombOf(run).hp = 1;
  pass(run, 3);
  expect(run.summary().marks.cause).toBe('jackal');
});
