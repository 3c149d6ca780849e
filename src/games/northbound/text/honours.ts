/** The words of the achievements, the statistics and the codex. */
import type { GoalWords } from '../../../kit/honour-tables.ts';
import { translated } from '../../../kit/i18n.ts';

const achievements = {
  'marching-orders': ['Marching Orders', 'Finish the tutorial.'],
  skirmisher: ['Skirmisher', 'Defeat # enemies.', 'The Warden'],
  'long-road': ['The Long Road', 'Defeat # enemies.'],
  gatecrasher: ['Gatecrasher', 'Destroy an enemy portal.'],
  cartographer: ['Cartographer', 'Set foot in all # zones.', 'The Wayfarer'],
  'true-north': ['True North', 'Win a march.', 'The Gatebreaker'],
  campaigner: ['Campaigner', 'Win # marches.', 'The Marshal'],
  'hard-frost': ['Hard Frost', 'Win on Hard.', 'The Winterborn'],
  'lone-warden': ['Lone Warden', 'Win with no ally.'],
  'good-company': ['Good Company', 'Win with another person.', 'The Comrade'],
  'all-came-home': ['All Came Home', 'Win with no hero falling.'],
  'steel-alone': ['Steel Alone', 'Win without building an arrow tower.'],
  'held-ground': ['Held Ground', 'Win without losing a building.'],
  'by-a-thread': ['By a Thread', 'Win after the core has fallen to a fifth of its health.'],
  'line-of-light': ['Line of Light', 'Win holding three outposts and every portal behind you.'],
  'forced-march': ['Forced March', 'Win within ten minutes.', 'The Swift'],
  architect: ['Architect', 'Build # arrow towers.'],
  'arrow-storm': ['Arrow Storm', 'Let your towers defeat # enemies.'],
  'far-sighted': ['Far-Sighted', 'Build # scout posts.'],
  commuter: ['Commuter', 'Travel by portal # times.'],
  'wide-swing': ['Wide Swing', 'Strike # enemies at once.'],
  wellspring: ['Wellspring', 'Earn # mana.'],
} satisfies Record<string, GoalWords>;

export type AchievementId = keyof typeof achievements;

const words: Record<AchievementId, GoalWords> = achievements;

const en = {
  achievements: words,
  statistics: {
    wins: 'Wins',
    kills: 'Enemies slain',
    portals: 'Portals broken',
    waves: 'Waves cleared',
    towers: 'Towers built',
    trips: 'Portal trips',
    mana: 'Mana earned',
  },
  shelves: { foes: 'Enemies', works: 'Buildings' },
  enemies: {
    normal: 'The bulk of every wave. Catch several in one swing.',
    tank: 'Slow, hard to stagger, and twice as harsh on buildings.',
    ranged: 'Casts from afar, and falls quickly once you reach it.',
    fast: 'Outruns the wave to raid what you have built.',
    elite: 'A long wind-up, then a wide and heavy blow. Step out of it.',
  },
  works: {
    portal: 'A link in your line. One ruined portal cuts the way home.',
    outpost: 'Draws mana from a crystal that you have cleared.',
    tower: 'Shoots whatever passes, and buys you time to come back.',
    scout: 'Sees far through the fog.',
  },
};

export const honourText = translated(en, {
  achievements: {
    'marching-orders': ['출정 명령', '튜토리얼을 마치세요.'],
    skirmisher: ['선봉', '적 #명을 처치하세요.', '수호자'],
    'long-road': ['머나먼 길', '적 #명을 처치하세요.'],
    gatecrasher: ['불청객', '적의 포탈을 파괴하세요.'],
    cartographer: ['지도 제작자', '지역 #곳을 모두 밟으세요.', '여행자'],
    'true-north': ['북쪽 끝', '진군에서 승리하세요.', '관문을 부순 자'],
    campaigner: ['백전노장', '진군에서 #번 승리하세요.', '사령관'],
    'hard-frost': ['된서리', '어려움에서 승리하세요.', '겨울의 아이'],
    'lone-warden': ['외로운 수호자', '동료 없이 승리하세요.'],
    'good-company': ['좋은 동료', '다른 사람과 함께 승리하세요.', '전우'],
    'all-came-home': ['전원 귀환', '아무도 쓰러지지 않고 승리하세요.'],
    'steel-alone': ['오직 검으로', '화살탑을 짓지 않고 승리하세요.'],
    'held-ground': ['지켜 낸 땅', '건물을 잃지 않고 승리하세요.'],
    'by-a-thread': ['구사일생', '코어 체력이 20%까지 떨어진 뒤 승리하세요.'],
    'line-of-light': ['빛의 길', '전초기지 셋과 지나온 포탈을 모두 지킨 채 승리하세요.'],
    'forced-march': ['강행군', '10분 안에 승리하세요.', '질풍'],
    architect: ['건축가', '화살탑 #개를 지으세요.'],
    'arrow-storm': ['화살 폭풍', '탑으로 적 #명을 처치하세요.'],
    'far-sighted': ['천리안', '정찰 초소 #개를 지으세요.'],
    commuter: ['동에 번쩍 서에 번쩍', '포탈로 #번 이동하세요.'],
    'wide-swing': ['크게 한 번', '적 #명을 한 번에 맞히세요.'],
    wellspring: ['마르지 않는 샘', '마나를 # 모으세요.'],
  },
  statistics: {
    wins: '승리',
    kills: '처치한 적',
    portals: '파괴한 포탈',
    waves: '막은 웨이브',
    towers: '지은 탑',
    trips: '포탈 이동',
    mana: '모은 마나',
  },
  shelves: { foes: '적', works: '건물' },
  enemies: {
    normal: '웨이브의 대부분입니다. 여럿을 한 번에 베세요.',
    tank: '느리지만 잘 밀리지 않고, 건물에 두 배의 피해를 줍니다.',
    ranged: '멀리서 주문을 쏘지만, 다가가면 금방 쓰러집니다.',
    fast: '웨이브보다 앞서 달려 건물을 노립니다.',
    elite: '크게 준비한 뒤 넓고 무겁게 내리칩니다. 범위를 벗어나세요.',
  },
  works: {
    portal: '길을 잇는 고리입니다. 하나만 무너져도 돌아가는 길이 끊깁니다.',
    outpost: '되찾은 크리스탈에서 마나를 끌어옵니다.',
    tower: '지나가는 적을 쏘아 돌아올 시간을 벌어 줍니다.',
    scout: '안개 너머를 멀리 봅니다.',
  },
});
