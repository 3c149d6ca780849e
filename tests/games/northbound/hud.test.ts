import { describe, expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { about } from '../../../src/games/northbound/about.ts';
import { BOON_IDS } from '../../../src/games/northbound/content/boons.ts';
import { tables } from '../../../src/games/northbound/content/tables.ts';
import { game } from '../../../src/games/northbound/game.ts';
import { ROW_LENGTH } from '../../../src/games/northbound/protocol-field.ts';
import { layoutOf } from '../../../src/games/northbound/protocol-map.ts';
import { valleyOf } from '../../../src/games/northbound/protocol-valley.ts';
import type { View } from '../../../src/games/northbound/protocol-view.ts';
import { Coach } from '../../../src/games/northbound/screen/hud/coach.ts';
import { untaught } from '../../../src/games/northbound/screen/hud/coaching.tsx';
import { directionsToRaid } from '../../../src/games/northbound/screen/hud/directions.ts';
import { Herald } from '../../../src/games/northbound/screen/hud/herald.ts';
import { Names } from '../../../src/games/northbound/screen/hud/names.ts';
import { Readings } from '../../../src/games/northbound/screen/hud/readings.ts';
import { linesOf } from '../../../src/games/northbound/screen/panels/timeline.tsx';
import { adviceFor, type Advised } from '../../../src/games/northbound/text/advice.ts';
import { boonWords } from '../../../src/games/northbound/text/content.ts';
import { nextStep } from '../../../src/games/northbound/text/next-step.ts';
import { loadWords } from '../../../src/kit/load-words.ts';
import { changeSettings } from '../../../src/kit/settings.ts';

const layout = layoutOf(tables);
const start = (setup = {}) => Run.start(game, setup, 1);
const opening = (setup = {}): View => structuredClone(start(setup).view(0));

describe('the way to a raid on P1', () => {
  function directionsFrom(x: number, northMetres: number, link: 'open' | 'cut') {
    const view = opening();
    Object.assign(view.heroes[0], { x, y: -northMetres });
    view.portals.p0.north = view.portals.p1.south = 'open';
    view.portals.p1.north = view.portals.p2.south = link;
    view.raids = [{ ...view.raids[0], target: 'p1' }];
    return directionsToRaid(view, tables, layout);
  }

  test('is through P2 from the front, and on foot once that link is cut', () => {
    expect(directionsFrom(0, 224, 'open')).toEqual({ through: 'p2', way: 'south', seconds: 6, turns: 0.5 });
    expect(directionsFrom(0, 224, 'cut')).toEqual({ through: null, way: 'south', seconds: 23, turns: 0.5 });
  });

  test('leads round to the far side of a portal that the hero has just come by', () => {
    expect(directionsFrom(0, 196, 'open')).toMatchObject({ through: 'p2', way: 'south', turns: 0 });
  });

  test('is north through P0 from home, and nothing for a hero who is there', () => {
    expect(directionsFrom(0, 18, 'open')).toMatchObject({ through: 'p0', way: 'north', turns: 0 });
    expect(directionsFrom(3, 116, 'open')).toBeNull();
  });
});

test('an offer of boons folds for an enemy that is near, and not for one far up the road', () => {
  const view = opening({ mode: 'expedition' });
  const isPressed = (metres: number) => {
    const entities = new Float32Array(ROW_LENGTH);
    entities.set([1, view.heroes[0].x, view.heroes[0].y - metres]);
    return new Readings({ ...view, entities }, tables, layout).isPressed.value;
  };
  expect([isPressed(8), isPressed(25)]).toEqual([true, false]);
});

test('burying a raid is offered only beside a portal that can fall now', () => {
  const canBury = (northMetres: number, endsAtHealth: number) => {
    const view = opening();
    view.heroes[0].y = -northMetres;
    view.finale = { phase: 'fury', seal: 0, endsAtHealth };
    view.raids = [{ ...view.raids[0], from: 'p3', target: 'p1', comesIn: 9 }];
    return new Readings(view, tables, layout).raids.value[0].canBury;
  };
  expect([canBury(290, 0), canBury(290, 0.33), canBury(200, 0)]).toEqual([true, false, false]);
});

test('with the Blood Pact and an empty pool, the special shows its price in HP', () => {
  const view = { ...opening({ mode: 'expedition' }), mana: 3, specialMana: 15 };
  const special = () => new Readings(view, tables, layout).special.value;
  expect(special()).toEqual({ mana: 15, hp: 0, charge: 0.2 });
  view.heroes[0].boons = ['blood-price'];
  expect(special().hp).toBeGreaterThan(0);
  expect(special().charge).toBe(1);
});

test('each boon tells a gain and a price, filled from a tuning', () => {
  for (const id of BOON_IDS) {
    const { gains, prices } = boonWords(id, tables);
    expect([gains.length > 0, prices.length > 0], id).toEqual([true, true]);
  }
  const boons = { ...tables.boons, mason: { buildingPrice: -0.5, buildingMendShare: 0, specialPrice: 0.1 } };
  expect(boonWords('mason', { ...tables, boons }).blurb).toBe(
    '−50% build cost. The price: +10% special cost.',
  );
});

test('entering a portal’s stretch names it and tells its trait, once', () => {
  const run = start({ mode: 'expedition' });
  const view: View = structuredClone(run.view(0));
  const valley = layoutOf(tables, [...valleyOf(1)].with(1, { id: 'fen', mirrored: false }));
  const herald = new Herald(new Names(run.world.setup as never), tables, valley);
  view.portals.p1.trait = 'ember';
  herald.hear([], view);
  view.heroes[0].y = -95;
  herald.hear([], view);
  expect(herald.notices.value.map(({ words }) => words)).toEqual(['P1 · Ember', 'Toadstool Fen']);
  herald.advance(10);
  herald.hear([], view);
  expect(herald.notices.value).toEqual([]);
});

test('a fallen ally is named as they joined, with how to raise them where that can be done', () => {
  const told = (mode: string, raised: number | null) => {
    const run = start({ mode, players: 2 });
    const names = new Names(run.world.setup as never);
    const herald = new Herald(names, tables, layout);
    const view: View = structuredClone(run.view(0));
    Object.assign(view.heroes[1], { raised, player: 'person' });
    if (raised !== null) names.shared.value = ['Ana', 'Bo'];
    herald.hear([{ type: 'hero-fell', seat: 1 }], view);
    return herald.notices.value[0].words;
  };
  expect(told('march', null)).toBe('Gold has fallen');
  expect(told('expedition', 0)).toBe('Bo has fallen: stand beside them without attacking');
});

describe('the advice after a match', () => {
  const built = (building: 'tower' | 'portal' | 'outpost') =>
    ({ kind: 'built', site: 'p1', building }) as const;
  const fell = { kind: 'destroyed', site: 'p1', building: null } as const;
  const sound: Advised = {
    timeline: [built('tower'), fell, built('portal'), built('outpost')],
    raids: [{ end: 'beaten' }],
    heroes: ['swordsman'],
    valley: [],
    hitRate: 0.9,
    mana: { earned: 500, onSpecials: 200, onBuildings: 200 },
    loss: { cause: 'away', wave: 5 },
  };

  test.each<[Partial<Advised>, RegExp]>([
    [{ timeline: [] }, /^No tower/],
    [{ timeline: [built('tower')] }, /march on P1/],
    [{ timeline: [fell] }, /Rebuild it/],
    [{ timeline: [fell, built('portal')] }, /build outposts/],
    [{ timeline: Array(3).fill({ ...fell, kind: 'hero-fell' }) }, /fell 3 times/],
    [{ raids: [{ end: 'razed' }, { end: 'razed' }] }, /^2 raids razed/],
    [{ hitRate: 0.3 }, /blows missed/],
    [{ mana: { earned: 500, onSpecials: 0, onBuildings: 200 } }, /never spent/],
    [{ loss: { cause: 'away', wave: 30 } }, /late waves/],
    [{ loss: { cause: 'overrun', wave: 5 } }, /farther north/],
    [{}, /Watch the map/],
    [{ loss: null }, /Try an Expedition/],
    [{ loss: null, valley: ['ford'] }, /P2 before P1/],
  ])('%j', (change, advice) => expect(adviceFor({ ...sound, ...change })).toMatch(advice));
});

test('the pause menu names the most pressing thing to do', () => {
  const view = opening();
  expect(nextStep(view)).toBe('March north and destroy P1.');
  view.portals.p1.state = view.portals.p2.state = 'allied';
  expect(nextStep(view)).toBe('Destroy P3, the last portal, to win.');
  view.sites.c2.guards = 0;
  expect(nextStep(view)).toMatch(/^Build an outpost on Crystal 2/);
  view.portals.p1.state = 'ruined';
  expect(nextStep(view)).toMatch(/^Rebuild P1/);
  view.sites.core.alarm = 'attacked';
  expect(nextStep(view)).toMatch(/^Under attack: Core/);
  view.raids = [{ ...view.raids[0], target: 'p2' }];
  expect(nextStep(view)).toBe('Stop the raid on P2.');
});

test('the timeline counts like moments in a row, and tells the core’s fall once', () => {
  const moment = (kind: string, site = null, building = null) => ({
    kind,
    site,
    building,
    seconds: 0,
    wave: 1,
  });
  const timeline = [
    moment('lost', 'p0', 'portal'),
    moment('hero-fell'),
    moment('hero-fell'),
    moment('lost', 'core', 'core'),
    moment('defeat'),
  ];
  expect(linesOf({ timeline, waves: [] } as never).map(({ words, count }) => [words, count])).toEqual([
    ['Lost: P0', 1],
    ['A hero fell', 2],
    ['The core fell', 1],
  ]);
});

test('an Expedition’s briefing waits for a player who has not learned to walk', () => {
  const firstTip = (learned: string[]) => {
    changeSettings({ learned });
    const coach = new Coach(layout);
    coach.advance(opening({ mode: 'expedition' }), 0.1);
    return coach.hint.value;
  };
  expect([firstTip([]), firstTip(['northbound/walk'])]).toEqual(['walk', null]);
});

describe('the tutorial', () => {
  test('has no score', () => {
    const isUnscored = (mode: string) => about.isUnscored(start({ mode }).summary().marks);
    expect(['tutorial', 'march', 'expedition'].map(isUnscored)).toEqual([true, false, false]);
  });

  test('hides only what it has yet to teach', () => {
    expect([untaught('rebuild'), untaught('raid'), untaught(undefined)]).toEqual([
      'before-travel before-raid',
      '',
      '',
    ]);
  });

  test('does not speak of a cut way while P1 is still the enemy’s, as a match does', () => {
    const notices = (mode: string) => {
      const run = start({ mode });
      const herald = new Herald(new Names(run.world.setup as never), tables, layout);
      herald.hear([{ type: 'travel-cut', seat: 0, from: 'p0', to: 'p1' }], run.view(0) as View);
      return herald.notices.value.map(({ words }) => words);
    };
    expect([notices('tutorial'), notices('march')]).toEqual([[], ['Go on foot until P1 is yours']]);
  });
});

test('a notice calls a bot a bot, with its colour', () => {
  const run = start({ players: 2 });
  const herald = new Herald(new Names(run.world.setup as never), tables, layout);
  const view: View = structuredClone(run.view(0));
  view.heroes[1].player = 'bot';
  herald.hear([{ type: 'hero-fell', seat: 1 }], view);
  expect(herald.notices.value[0].words).toBe('Gold bot has fallen');
});

test('notices that are on show follow a change of language', async ({ onTestFinished }) => {
  const run = start({ mode: 'expedition' });
  const view: View = structuredClone(run.view(0));
  view.portals.p1.trait = 'ember';
  const told = () => {
    const herald = new Herald(new Names(run.world.setup as never), tables, layout);
    herald.hear([], view);
    const north = { ...view, heroes: [{ ...view.heroes[0], y: -95 }] };
    herald.hear([{ type: 'wave-cleared', wave: 2 }] as never, north);
    return herald.notices;
  };
  const notices = told();
  const inEnglish = notices.value.map(({ words }) => words);
  expect(inEnglish).toHaveLength(3);

  onTestFinished(() => changeSettings({ language: 'auto' }));
  changeSettings({ language: 'ja' });
  await loadWords();
  expect(notices.value).toEqual(told().value);
  expect(notices.value.filter(({ words }) => inEnglish.includes(words))).toEqual([]);
});

test('a result names its difficulty, unless that is Normal', () => {
  const reach = (difficulty: string) => about.reach({ mode: 'march', portals: 2, difficulty });
  expect([reach('normal'), reach('hard')]).toEqual(['2/3 portals', '2/3 portals, Hard']);
});
