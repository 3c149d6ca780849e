import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { UNIQUE_IDS } from '../../../src/games/ascii-never-die/content/tables.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { readHeroLink, writeHeroCode } from '../../../src/games/ascii-never-die/protocol-link.ts';
import { readChallenge } from '../../../src/games/ascii-never-die/screen/arena/challenge.ts';
import { inEnglish } from '../../../src/node/faults.ts';
import { released } from '../../support/release.ts';
import { HOUR, Scene } from './scene.ts';

const enlisted = (setup) => new Scene({ level: 40, ...setup }).play(HOUR).send({ type: 'enlist' });
const knight = () => enlisted({ name: '<img src=x> 하늘 🙂' });
const mage = () => enlisted({ name: 'Ada', race: 'sprite', class: 'shell-mage', seed: 2 });
const duel = (scene, rival, seed) => scene.send({ type: 'bout', rival, seed }).view.arena.duel;
const { card } = knight().view.arena;

describe('duels', () => {
  test('two players who swap links see the same duel, however their heroes have grown since', async () => {
    const [one, other] = [knight(), mage()];
    const read = async (scene) => (await readHeroLink(await writeHeroCode(scene.view.arena.card))).card;
    const [oneCard, otherCard] = [await read(one), await read(other)];
    one.play(2 * HOUR);
    const lengths = new Set();
    for (let seed = 0; seed < 8; seed++) {
      const here = duel(one, otherCard, seed);
      const there = duel(other, oneCard, seed);
      const mirrored = there.turns.map(({ actor, entries, own, rival }) => ({
        actor: actor === 'own' ? 'rival' : 'own',
        entries,
        own: rival,
        rival: own,
      }));
      expect(here.turns).toEqual(mirrored);
      expect(here.won).toBe(!there.won);
      lengths.add(here.turns.length);
    }
    expect(lengths.size).toBeGreaterThan(1);
  });

  test("the release's links give the duels that they gave", async () => {
    const [own, rival] = await Promise.all(released.arenaLinks.map(({ link }) => readHeroLink(link)));
    const scene = new Scene();
    scene.state.arena.card = own.card;
    for (const { seed, won, turns, last } of released.duels) {
      const shown = duel(scene, rival.card, seed);
      expect([shown.won, shown.turns.length]).toEqual([won, turns]);
      expect(shown.turns.at(-1)).toMatchObject(last);
    }
  });

  test('a duel costs no HP or gear, and moves the ladder; only the first win of a period pays', () => {
    const scene = knight();
    const novice = new Scene({ race: 'cobold' }).send({ type: 'enlist' }).view.arena.card;
    scene.state.arena.purseAt = 0;
    const before = scene.view;
    expect([duel(scene, novice, 0).won, duel(scene, novice, 1).won]).toEqual([true, true]);
    const { hero, gear, arena } = scene.view;
    expect(hero).toEqual({ ...before.hero, gold: before.hero.gold + before.arena.purse });
    expect(gear).toEqual(before.gear);
    expect(arena.rating).toBeGreaterThan(before.arena.rating);
    expect(arena.ladder.filter(({ house }) => !house)).toMatchObject([{ card: novice, wins: 0, losses: 2 }]);
    expect(scene.send({ type: 'close-duel' }).view.arena.duel).toBeNull();
  });

  test('unasked, the hero spars with the house, unwatched', () => {
    expect(new Scene({ level: 29 }).play(120).view.arena).toMatchObject({
      duel: null,
      card: null,
      ladder: [{ house: true }],
    });
  });

  test("the house's heroes are all possible, and never push a friend off the ladder", () => {
    const scene = mage();
    duel(scene, card, 0);
    scene.lines.length = 0;
    for (let bout = 0; bout < 30; bout++) scene.send({ type: 'house-bout' });
    const { ladder } = scene.view.arena;
    expect(scene.all('duel')).toHaveLength(30);
    expect(ladder).toHaveLength(12);
    expect(ladder.map((rival) => rival.card.name)).toContain(card.name);
  });

  test('an impossible hero is not fought', () => {
    expect(duel(mage(), { ...card, level: 1 }, 0)).toBeNull();
  });
});

describe('the card and the ladder', () => {
  const friends = (scene) => scene.view.arena.ladder.filter(({ house }) => !house);
  const standing = ({ view: { arena, tally, hero } }) => [arena.ladder, arena.rating, tally, hero.gold];

  test('sparring, and a rematch with the house, use the hero of today and leave the card alone', () => {
    const [one, other] = [knight(), mage()];
    const otherCard = other.view.arena.card;
    one.until('level');
    const { own, rival } = one.send({ type: 'house-bout' }).view.arena.duel;
    expect(own.level).toBe(card.level + 1);
    expect(duel(one, rival, 1).own).toEqual(own);
    expect(one.view.arena.card).toEqual(card);
    const entries = ({ turns }) => turns.map((turn) => turn.entries);
    expect(entries(duel(one, otherCard, 0))).toEqual(entries(duel(other, card, 0)));
  });

  test('a link counts once, and shows the same duel each time, even after a newer link of that hero', () => {
    const scene = mage();
    const first = duel(scene, card, 0);
    const newer = { ...card, level: card.level + 1 };
    duel(scene, newer, 0);
    const before = standing(scene);
    scene.run = Run.from(game, scene.run.keyframe());
    expect(duel(scene, card, 0)).toEqual(first);
    duel(scene, newer, 0);
    expect(scene.view.arena.uncounted).toBe('repeat');
    expect(standing(scene)).toEqual(before);
    expect(friends(scene).map(({ wins, losses }) => wins + losses)).toEqual([2]);
  });

  test('a rematch counts, once, and so does an old link against a new card', () => {
    const scene = mage();
    for (const seed of [0, 1, 1]) duel(scene, card, seed);
    scene.until('level');
    duel(scene.send({ type: 'enlist' }), card, 0);
    expect(friends(scene).map(({ wins, losses }) => wins + losses)).toEqual([3]);
  });

  test('a link that `duel` has counted does not count again', () => {
    const scene = mage().send({ type: 'duel', rival: card, seed: 0 });
    const [before, first] = [standing(scene), scene.view.arena.duel];
    expect(duel(scene, card, 0)).toEqual(first);
    expect(standing(scene)).toEqual(before);
  });

  test("the hero's own link is shown and counts for nothing, under any name", () => {
    const scene = knight().send({ type: 'rename', name: 'Other' }, { type: 'enlist' });
    const before = standing(scene);
    expect(duel(scene, card, 0).rival).toEqual(card);
    expect(scene.view.arena.uncounted).toBe('self');
    expect(standing(scene)).toEqual(before);
  });

  test('a hero who stands twice on the ladder is mended, with the rating and the tally', () => {
    const scene = knight();
    duel(scene, mage().view.arena.card, 0);
    scene.state.arena.purseAt = Number.MAX_SAFE_INTEGER;
    const before = standing(scene);
    for (const seed of [0, 0, 1]) scene.send({ type: 'duel', rival: card, seed });
    expect(scene.view.arena.listsSelf).toBe(true);
    expect(scene.view.arena.rating).not.toBe(before[1]);
    expect(standing(scene.send({ type: 'mend-ladder' }))).toEqual(before);
    expect(scene.view.arena.listsSelf).toBe(false);
  });
});

describe('links', () => {
  test('a hero survives a link that a chat has wrapped, with its name as typed', async () => {
    const code = await writeHeroCode(card);
    const wrapped = `\uFEFF <https://example.org/play/#/arena/${code.replace(/.{60}/g, '$&\r\n')}>. `;
    expect(code).toMatch(/^[A-Za-z0-9]{1,1500}$/);
    expect(await readHeroLink(wrapped)).toEqual({ ok: true, card });
    expect(card.name).toBe('<img src=x> 하늘 🙂');
  });

  const packed = (body) =>
    deflateSync(typeof body === 'string' ? body : JSON.stringify(body)).toString('base64url');
  const changed = (change) => writeHeroCode({ ...card, ...change });
  const wearing = (change) => changed({ gear: [{ ...card.gear[0], set: null, ...change }] });
  const knowing = (skill, rank = 1) => changed({ rules: [{ skill, when: 'always', percent: 0, rank }] });

  test.each([
    ['nothing', async () => ' ', 'empty', /link is empty/],
    ['a cut code', async () => (await writeHeroCode(card)).slice(0, 200), 'damaged', /cut short/],
    [
      'a changed letter',
      async () =>
        (await writeHeroCode(card)).replace(/(?<=^.{90})./, (letter) => (letter === 'A' ? 'B' : 'A')),
      'damaged',
      /damaged/,
    ],
    ['other text', async () => packed('hello'), 'damaged', /link is damaged/],
    [
      'another kind of data',
      async () => packed({ kind: 'holdout-replay', format: 1, card }),
      'damaged',
      /kind/,
    ],
    [
      'a newer format',
      async () => packed({ kind: 'holdout-hero-card', format: 2, card: {} }),
      'newer',
      /format 2/,
    ],
    ['a huge link', async () => 'A'.repeat(5000), 'oversized', /longer than/],
    ['a small link that inflates hugely', async () => packed('0'.repeat(1e6)), 'oversized', /unpacks/],
    ['level 101', () => changed({ level: 101 }), 'impossible', /level/],
    ['a roll of 19', () => changed({ rolls: { ...card.rolls, str: 19 } }), 'impossible', /rolls\.str/],
    ['a name too long', () => changed({ name: 'x'.repeat(33) }), 'impossible', /name/],
    ['two weapons', () => changed({ gear: [card.gear[0], card.gear[0]] }), 'impossible', /one slot/],
    ['gear above its level', () => wearing({ level: 99 }), 'impossible', /higher level/],
    ['+11', () => wearing({ plus: 11 }), 'impossible', /plus/],
    [
      'too many affixes',
      () => wearing({ rarity: 'common', affixes: ['bold'] }),
      'impossible',
      /too many affixes/,
    ],
    ['a false set piece', () => wearing({ set: 'intern-kit' }), 'impossible', /no piece/],
    ["another class's skill", () => knowing('shebang'), 'impossible', /learned Shebang/],
    ['a skill too high', () => knowing('heat-death'), 'impossible', /learned Heat Death/],
    ['six rules', () => changed({ rules: Array(6).fill(card.rules[0]) }), 'impossible', /more rules/],
    ['three uniques', () => changed({ uniques: UNIQUE_IDS.slice(0, 3) }), 'impossible', /more uniques/],
    ['a unique twice', () => changed({ uniques: Array(2).fill(UNIQUE_IDS[0]) }), 'impossible', /same unique/],
    ['rank 11', () => knowing('undo', 11), 'impossible', /rank/],
    [
      'a boon not yet reached',
      () => changed({ choices: { 'act-5': 'patch' } }),
      'impossible',
      /reached “Act V/,
    ],
  ])('%s is refused with its cause', async (_, make, fault, detail) => {
    const link = await make();
    const reading = await readHeroLink(link);
    expect(reading).toMatchObject({ ok: false, fault });
    expect(reading.flaw ? (await readChallenge(link)).refusal() : inEnglish(reading.reason)).toMatch(detail);
  });
});
