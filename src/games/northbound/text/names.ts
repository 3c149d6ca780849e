/** What things are called. */
import { translated } from '../../../kit/i18n.ts';
import type { BuildingId } from '../content/buildings.ts';
import type { EnemyId } from '../content/enemies.ts';
import type { SiteId, ZoneId } from '../content/map.ts';
import type { DifficultyId } from '../content/waves.ts';
import type { LossCause } from '../protocol-report.ts';
import type { PingKind } from '../protocol-view.ts';
import type { Colour } from '../protocol.ts';

export const enemyNames = translated<Record<EnemyId, string>>(
  { normal: 'Imp', tank: 'Hulk', ranged: 'Hexer', fast: 'Raider', elite: 'Warlord' },
  { normal: '임프', tank: '거한', ranged: '주술사', fast: '약탈자', elite: '군주' },
);

export const zoneNames = translated<Record<ZoneId, string>>(
  {
    base: 'Home Meadow',
    expansion: 'Greenford',
    p1: 'Amber Gate',
    risky: 'Ochre Waste',
    p2: 'Dusk Gate',
    outpost: 'Rimewatch',
    p3: 'Frost Gate',
  },
  {
    base: '고향 초원',
    expansion: '푸른 여울',
    p1: '호박빛 관문',
    risky: '황토 벌판',
    p2: '황혼 관문',
    outpost: '서리 망루',
    p3: '혹한 관문',
  },
);

export const siteNames = translated<Record<SiteId, string>>(
  {
    core: 'Core',
    p0: 'P0',
    p1: 'P1',
    p2: 'P2',
    p3: 'P3',
    c0: 'Base crystal',
    c1: 'Crystal 1',
    c2: 'Crystal 2',
    c3: 'Crystal 3',
    s0a: 'Base, west',
    s0b: 'Base, east',
    s1a: 'Crystal 1, west',
    s1b: 'Crystal 1, east',
    s2a: 'Crystal 2, east',
    s3a: 'Crystal 3, west',
    s3b: 'Crystal 3, east',
  },
  {
    core: '코어',
    p0: 'P0',
    p1: 'P1',
    p2: 'P2',
    p3: 'P3',
    c0: '본진 크리스탈',
    c1: '크리스탈 1',
    c2: '크리스탈 2',
    c3: '크리스탈 3',
    s0a: '본진 서쪽',
    s0b: '본진 동쪽',
    s1a: '크리스탈 1 서쪽',
    s1b: '크리스탈 1 동쪽',
    s2a: '크리스탈 2 동쪽',
    s3a: '크리스탈 3 서쪽',
    s3b: '크리스탈 3 동쪽',
  },
);

export const buildingNames = translated<Record<BuildingId, string>>(
  { core: 'Core', portal: 'Portal', outpost: 'Outpost', tower: 'Arrow tower', scout: 'Scout post' },
  { core: '코어', portal: '포탈', outpost: '전초기지', tower: '화살탑', scout: '정찰 초소' },
);

export const difficultyNames = translated<Record<DifficultyId, string>>(
  { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  { easy: '쉬움', normal: '보통', hard: '어려움' },
);

export const difficultyBlurbs = translated<Record<DifficultyId, string>>(
  {
    easy: 'Smaller waves and softer blows. Room to learn the road.',
    normal: 'Every minute at home has a price.',
    hard: 'Larger waves, tougher guards and a higher score.',
  },
  {
    easy: '웨이브가 작고 공격이 약합니다. 길을 익히기에 좋습니다.',
    normal: '본진에 머무는 매 순간에 대가가 따릅니다.',
    hard: '웨이브가 크고 수비대가 강한 만큼 점수도 높습니다.',
  },
);

export const colourNames = translated<Record<Colour, string>>(
  { azure: 'Blue', gold: 'Gold', jade: 'Green', ember: 'Orange' },
  { azure: '파랑', gold: '금색', jade: '초록', ember: '주황' },
);

export const pingNames = translated<Record<PingKind, string>>(
  { defend: 'Defend', push: 'Push' },
  { defend: '방어', push: '진격' },
);

export const lossCauses = translated<Record<LossCause, string>>(
  {
    fallen: 'The core fell with no hero standing.',
    overrun: 'The wave broke through your stand at the base.',
    'cut-off': 'A ruined portal left no quick way home.',
    away: 'The core fell with no hero at the base.',
  },
  {
    fallen: '영웅이 모두 쓰러진 사이에 코어가 무너졌습니다.',
    overrun: '본진에서 맞섰지만 웨이브를 막아 내지 못했습니다.',
    'cut-off': '포탈이 끊겨 제때 돌아오지 못했습니다.',
    away: '본진을 비운 사이에 코어가 무너졌습니다.',
  },
);
