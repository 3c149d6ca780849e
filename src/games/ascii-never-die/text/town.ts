/** The systems that open with levels, and the things that come with them. */
import type { DungeonId } from '../content/dungeons.ts';
import type { SetId } from '../content/sets.ts';
import type { SystemId } from '../content/systems.ts';
import type { PotionId } from '../content/town.ts';
import type { Entry, Line } from './lines.ts';

export const SYSTEMS: Record<SystemId, Entry> = {
  quests: [
    'Quests',
    '퀘스트',
    'Your hero works at these along the way, and is paid as each is done.',
    '용사가 가는 길에 알아서 진행하고, 끝나는 즉시 보상을 받습니다.',
  ],
  potions: [
    'Potions',
    '물약',
    'Drunk in a fight at the marks that you set, and restocked in town.',
    '전투 중 정해 둔 기준에서 마시고, 마을에서 채워 넣습니다.',
  ],
  codex: [
    'Codex',
    '도감',
    'Well-studied monsters take more damage, and each achievement adds gold and luck.',
    '많이 잡은 몬스터에게는 피해를 더 주고, 업적마다 골드와 행운이 늘어납니다.',
  ],
  inventory: [
    'Stash',
    '창고',
    'It weighs nothing. In town, what your rules keep goes here, and the rest is sold.',
    '무게가 들지 않습니다. 마을에서 규칙에 맞는 것은 여기 넣고 나머지는 팝니다.',
  ],
  events: [
    'Road events',
    '길 위의 사건',
    'Take the sure thing, or test a stat for more. Left alone, your hero plays safe.',
    '확실한 쪽을 택하거나 능력치를 걸고 더 노립니다. 놔두면 안전한 쪽을 고릅니다.',
  ],
  shops: [
    'Shop',
    '상점',
    'Rare goods, delivered anywhere. The stock changes.',
    '희귀한 물건을 어디로든 배달합니다. 물건은 때마다 바뀝니다.',
  ],
  titles: [
    'Titles',
    '칭호',
    'Achievements earn them. The one that you wear gives its bonus.',
    '업적으로 얻습니다. 달고 있는 칭호의 효과를 받습니다.',
  ],
  enhancing: [
    'Enhancing',
    '강화',
    'Each plus improves all that an item gives. A late failure costs a plus, never the item.',
    '강화할수록 아이템의 모든 효과가 커집니다. 높은 단계에서 실패하면 한 단계 내려가지만 깨지지는 않습니다.',
  ],
  sets: [
    'Sets',
    '세트',
    'Each drops in one region. The more pieces you wear, the more bonuses you get.',
    '세트마다 나오는 지역이 있습니다. 많이 입을수록 효과가 늘어납니다.',
  ],
  dungeons: [
    'Dungeons',
    '던전',
    'No rest within a floor, a keeper at the bottom, and an epic item or better in its chest.',
    '한 층 안에서는 쉴 수 없습니다. 맨 아래 수문장의 상자에는 영웅 이상의 아이템이 있습니다.',
  ],
  arena: [
    'Arena',
    '투기장',
    'Swap links with a friend, and you both watch the same duel. Nobody dies here.',
    '친구와 링크를 주고받으면 둘이 똑같은 결투를 봅니다. 여기서는 아무도 죽지 않습니다.',
  ],
  bounties: [
    'Bounties',
    '현상 의뢰',
    'Harder work, better pay. The board changes through the day.',
    '일은 고되고 보수는 좋습니다. 게시판은 하루에도 몇 번 바뀝니다.',
  ],
  fusing: [
    'Fusing',
    '합성',
    'Three unlocked items of one rarity make one of the next, of the same kind as the first.',
    '같은 등급 아이템 셋으로 한 등급 위의 것을 만듭니다. 종류는 처음 고른 것을 따릅니다.',
  ],
  elixirs: [
    'Elixirs',
    '영약',
    'Each lasts a while. Keep some in stock, and your hero drinks the next as one runs out.',
    '한동안 효과가 이어집니다. 채워 두면 끝날 때마다 다음 병을 마십니다.',
  ],
};

export const POTIONS: Record<PotionId, Line> = {
  hotfix: ['Hotfix', '핫픽스'],
  'cold-brew': ['Cold Brew', '콜드 브루'],
  'crunch-time': ['Crunch Time', '야근 드링크'],
  'thermal-paste': ['Thermal Paste', '서멀 연고'],
  'lucky-seed': ['Lucky Seed', '행운의 시드'],
};

export const SETS: Record<SetId, Line> = {
  'intern-kit': ['Intern Kit', '신입 꾸러미'],
  'plumbers-pride': ['Plumber’s Pride', '배관공의 긍지'],
  'cold-storage': ['Cold Storage', '냉동 보관'],
  'data-recovery': ['Data Recovery', '복구 전문가'],
  'black-hat': ['Black Hat', '블랙 햇'],
  minimalist: ['Minimalist', '무소유'],
  'ten-x-engineer': ['10x Engineer', '일당백'],
  superuser: ['Superuser', '슈퍼유저'],
};

export const DUNGEONS: Record<DungeonId, Line> = {
  'bios-cellar': ['BIOS Cellar', '바이오스 지하실'],
  'downloads-folder': ['Downloads Folder', '다운로드 폴더'],
  'recycle-bin': ['Recycle Bin', '휴지통'],
  'standard-error': ['Standard Error', '표준 오류 하수도'],
  'the-heap': ['The Heap', '힙 더미'],
  'tape-archive': ['Tape Archive', '테이프 서고'],
  'spam-folder': ['Spam Folder', '스팸함'],
  'write-only-memory': ['Write-Only Memory', '쓰기 전용 메모리'],
  'dependency-hell': ['Dependency Hell', '의존성 지옥'],
  'the-microcode': ['The Microcode', '마이크로코드'],
};

export const TRADE = {
  opensAt: ['At level {n}: {system}', '레벨 {n}에 열림: {system}'],
  smithy: ['Smithy', '대장간'],
  sort: ['Sort', '정렬'],
  show: ['Show', '보기'],
  newest: ['Newest', '최신순'],
  best: ['Best', '점수순'],
  rarest: ['Rarest', '등급순'],
  all: ['All', '전체'],
  upgrades: ['Upgrades', '더 좋은 것'],
  junk: ['Junk', '잡동사니'],
  allSets: ['All sets', '모든 세트 보기'],
  chooseThree: ['Choose three items', '재료 셋 고르기'],
  setPieces: ['Sets', '세트'],
  sellAll: ['Sell these {n} for {gold}', '이 {n}개를 {gold}에 판매'],
  sure: ['Sell them all?', '모두 팔까요?'],
  sellNote: ['Locked items stay.', '잠근 아이템은 남습니다.'],
  toStash: ['To stash', '창고로'],
  toBag: ['To bag', '가방으로'],
  keep: ['Auto-sell rules', '자동 판매 규칙'],
  keepFrom: ['Keep this rarity and up', '이 등급부터 보관'],
  keepSets: ['Keep set pieces', '세트 아이템 보관'],
  enhance: ['Enhance to +{n}: {gold}, {odds}', '+{n} 강화: {gold}, {odds}'],
  slips: ['A failure takes a plus away.', '실패하면 한 단계 내려갑니다.'],
  enhanceTo: ['Enhance unasked, up to', '자동 강화 목표'],
  fuse: ['Fuse for {gold}', '{gold}에 합성'],
  pick: ['Picked {n} of {of}', '{of}개 중 {n}개 선택'],
  autoFuse: ['Fuse unasked', '자동 합성'],
  autoFuseHint: ['From the stash, sparing set pieces.', '창고의 것만 쓰고 세트는 남깁니다.'],
  buy: ['Buy {gold}', '구매 {gold}'],
  restock: ['New stock in {time}.', '{time} 뒤에 새 물건이 들어옵니다.'],
  autoShop: ['Shop unasked', '자동 구매'],
  autoShopHint: ['Buys an upgrade when gold is plentiful.', '골드가 넉넉하면 더 좋은 장비를 삽니다.'],
  drink: ['Drink', '마시기'],
  stock: ['Keep in stock', '채워 둘 수량'],
  drinkBelow: ['Drink below ({bar})', '{bar} 이 아래면 마심'],
  working: ['working, {time} left', '효과 {time} 남음'],
  pieces: ['{n} pieces', '{n}개'],
} satisfies Record<string, Line>;

export const QUESTS = {
  main: ['Main', '주요'],
  side: ['Side', '부가'],
  bounty: ['Bounty', '현상'],
  journal: ['Journal', '일지'],
  level: ['Reach level {n}', '레벨 {n} 달성'],
  boss: ['Beat {foe}', '{foe} 처치'],
  slay: ['Close as duplicate: {foe}', '중복 민원 처리: {foe}'],
  cull: ['Pest control: {family}', '방역 작업: {family}'],
  collect: ['Procurement: {rarity} or better', '비품 조달: {rarity} 이상'],
  earn: ['Meet the quarter’s gold target', '분기 골드 목표 달성'],
  wanted: ['Wanted: elite {foe}', '수배: 정예 {foe}'],
  delve: ['Inspect dungeon floors', '던전 층별 안전 점검'],
  take: ['Take', '수락'],
  drop: ['Give up', '포기'],
  newBoard: ['A new board in {time}.', '{time} 뒤에 새 의뢰가 붙습니다.'],
  autoBounty: ['Take bounties unasked', '의뢰 자동 수락'],
  autoBountyHint: ['One from each new board.', '게시판이 바뀔 때마다 하나씩 받습니다.'],
  ago: ['{time} ago', '{time} 전'],
  item: ['{rarity} item', '{rarity} 아이템'],
  blankJournal: ['Nothing done yet. It is a nice notebook.', '아직 적을 게 없습니다. 공책은 참 좋은데.'],
} satisfies Record<string, Line>;

export const ROAD = {
  noEvent: ['The road is quiet.', '길이 조용합니다.'],
  eventTime: ['Your hero plays safe in {time}.', '{time} 뒤에는 안전한 쪽을 고릅니다.'],
  gamble: ['{stat}, {odds}: {won}. Otherwise: {lost}.', '{stat} {odds}: {won}. 실패하면: {lost}.'],
  ambush: ['an elite attacks', '정예의 습격'],
} satisfies Record<string, Line>;

export const DELVING = {
  enter: ['Enter', '입장'],
  leave: ['Leave', '나가기'],
  floors: ['{n:floor}', '{n}층'],
  floor: ['{dungeon} B{n}', '{dungeon} 지하 {n}층'],
  refills: ['Refills in {time}', '{time} 뒤 다시 열림'],
  cleared: ['cleared ×{n}', '{n}회 공략'],
  keeper: ['KEEPER', '수문장'],
  autoDungeon: ['Enter dungeons unasked', '던전 자동 입장'],
  autoDungeonHint: ['Clears each one once.', '던전마다 한 번씩 공략합니다.'],
} satisfies Record<string, Line>;

export const RECORDS = {
  sheet: ['Sheet', '능력'],
  achievements: ['Achievements', '업적'],
  statistics: ['Charts', '통계'],
  notices: ['Notices', '알림'],
  unread: ['Notices: {n} new', '새 알림 {n}개'],
  noNotices: ['No news. Here, that is good news.', '무소식이 희소식입니다.'],
  notifyHint: [
    'System notifications are in Settings, under this game.',
    '시스템 알림은 설정의 이 게임 항목에서 켭니다.',
  ],
  opened: ['Now open', '새로 열림'],
  studied: ['Studied: +{edge} damage.', '연구 완료: 피해 +{edge}.'],
  studying: ['Beat {n} to study it, for +{edge} damage.', '{n}마리를 잡으면 피해가 {edge} 늘어납니다.'],
  affixes: ['Affixes found', '발견한 옵션'],
  things: ['Items found', '발견한 아이템'],
  hall: ['All heroes, in the Hall of Fame', '명예의 전당에서 전체 기록 보기'],
  chart: ['{what}: from {from} to {to} over {time}', '{what}: {time} 동안 {from}에서 {to}까지'],
  splits: ['Splits', '구간 기록'],
  fresh: ['new', '새 알림'],
  honours: ['Honours', '업적'],
} satisfies Record<string, Line>;
