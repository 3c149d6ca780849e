/** The words of the tabs, the reports and creation. */
import type { Skill } from '../content/skills.ts';
import type { Forecast, Source } from '../protocol.ts';
import type { Line } from './lines.ts';

export const HERO = {
  stats: ['Stats', '능력치'],
  figures: ['In a fight', '전투 수치'],
  tapAny: ['Tap a number to see where it comes from.', '숫자를 누르면 내역이 보입니다.'],
  total: ['Total', '합계'],
  stance: ['Stance', '태세'],
  stanceFigures: [
    'Flees under {flee} HP, rests under {rest}. {elite} of foes are elite.',
    'HP {flee} 아래에서 도망치고 {rest} 아래에서 쉽니다. 적의 {elite:이/가} 정예입니다.',
  ],
  record: ['Record', '이력'],
  uptime: ['Uptime', '가동 시간'],
  kills: ['Foes beaten', '처치한 적'],
  deaths: ['Deaths', '사망'],
  lastDeath: ['The last death', '마지막 죽음 보기'],
  autoResurrect: ['Resurrect unasked', '자동 부활'],
  autoResurrectHint: ['After a wait of {wait}, if you are away.', '자리를 비우면 {wait} 뒤에 일어납니다.'],
  name: ['Name', '이름'],
} satisfies Record<string, Line>;

export const SOURCES: Record<
  Exclude<Source['kind'], 'figure' | 'item' | 'boon' | 'set' | 'title' | 'elixir'>,
  Line
> = {
  base: ['Base', '기본'],
  rolled: ['Rolled at birth', '타고난 값'],
  level: ['Level', '레벨'],
  race: ['Race', '종족'],
  class: ['Class', '직업'],
  stance: ['Stance', '태세'],
  achievements: ['Achievements', '업적'],
  cap: ['Over the limit', '상한 초과'],
};

export const GEAR = {
  worn: ['Worn', '착용 중'],
  bag: ['Bag', '가방'],
  empty: ['empty', '비어 있음'],
  emptyBag: [
    'Nothing here. The monsters are holding it for you.',
    '비었습니다. 몬스터들이 대신 보관 중입니다.',
  ],
  weight: ['Weight', '무게'],
  score: ['Score', '점수'],
  thisItem: ['This', '이 아이템'],
  change: ['Change', '차이'],
  gone: ['Your hero no longer has this.', '이제 용사에게 없는 아이템입니다.'],
  equip: ['Equip', '장착'],
  sell: ['Sell {gold}', '판매 {gold}'],
  lock: ['Lock', '잠금'],
  locked: ['locked', '잠김'],
  lockHint: ['Never sold, and never replaced by auto-equip.', '팔지도, 자동으로 바꾸지도 않습니다.'],
  heirloom: ['heirloom', '가보'],
  makeHeirloom: ['Heirloom slot', '가보로 지정'],
  heirloomHint: [
    'What you wear here survives death, and passes to your next hero.',
    '이 칸의 장비는 죽어도 남고 다음 용사에게 물려줍니다.',
  ],
  auto: ['Auto-equip', '자동 장착'],
  autoHint: ['Wears whatever scores higher by your weights.', '가중치로 매긴 점수가 더 높으면 갈아입습니다.'],
  weights: ['Stat weights', '능력치 가중치'],
  weightsHint: [
    'An item’s score is its bonuses times these. Your class sets them at first.',
    '아이템 점수는 능력치에 이 값을 곱해 매깁니다. 처음 값은 직업이 정합니다.',
  ],
  reset: ['Reset to the class’s weights', '직업 기본값으로'],
  offence: ['Offence', '공격'],
  defence: ['Defence', '방어'],
  fortune: ['Fortune', '보상'],
} satisfies Record<string, Line>;

export const RULES = {
  title: ['Rules', '스킬 규칙'],
  hint: [
    'Each turn, the first rule that holds, is ready and can be paid for fires. If none does, you just hit it.',
    '턴마다 조건이 맞고 쓸 수 있는 첫 규칙이 발동합니다. 없으면 그냥 때립니다.',
  ],
  rule: ['Rule {n}', '규칙 {n}'],
  up: ['Move rule {n} up', '규칙 {n} 올리기'],
  down: ['Move rule {n} down', '규칙 {n} 내리기'],
  add: ['Add a rule', '규칙 추가'],
  save: ['Save', '저장'],
  remove: ['Remove', '삭제'],
  when: ['When', '조건'],
  cast: ['Cast', '스킬'],
  threshold: ['Threshold', '기준'],
  auto: ['Write rules for me', '규칙 자동 작성'],
  autoHint: [
    'Keeps up with new skills. Editing a rule turns it off.',
    '새 스킬을 알아서 넣습니다. 직접 고치면 꺼집니다.',
  ],
  autoTrain: ['Train in town', '마을에서 자동 수련'],
  autoTrainHint: ['Spends spare gold on the skills in your rules.', '남는 골드로 규칙에 든 스킬을 올립니다.'],
  known: ['Skills', '배운 스킬'],
  rank: ['Rank {n}', '{n}등급'],
  train: ['Train {gold}', '수련 {gold}'],
  cost: ['Cost', '소모'],
  cooldown: ['Cooldown', '대기 시간'],
  physical: ['Physical damage', '물리 피해'],
  magic: ['Magic damage', '마법 피해'],
  heals: ['Heals', '회복'],
  practice: ['Practice', '숙련'],
  cleanses: ['Takes your debuffs off.', '자신의 디버프를 없앱니다.'],
  interrupts: ['Stops an announced move.', '예고된 기술을 끊습니다.'],
  coming: ['At level {n}: {skill}', '레벨 {n}에 배울 스킬: {skill}'],
} satisfies Record<string, Line>;

export const SKILL_KINDS: Record<Skill['kind'], Line> = {
  damage: ['Attack', '공격'],
  healing: ['Healing', '회복'],
  buff: ['Buff', '강화'],
  control: ['Control', '제어'],
};

export const JOURNEY = {
  story: ['Story', '이야기'],
  next: ['Next', '다음'],
  skip: ['Skip', '건너뛰기'],
  begin: ['Begin', '시작'],
  done: ['Carry on', '계속'],
  decide: ['Decide', '결정'],
  again: ['Watch again', '다시 보기'],
  waiting: ['Waits for your choice', '선택을 기다리는 중'],
  after: ['Beat {boss} (Lv {n})', '{boss} 처치 (Lv {n})'],
  queued: ['After the choice above', '앞의 선택을 마친 뒤'],
  noHurry: [
    'The choice is for good, and shapes the ending. Levelling goes on while you think.',
    '선택은 되돌릴 수 없고 결말에 영향을 줍니다. 고민하는 동안에도 용사는 자랍니다.',
  ],
  finaleLocked: [
    'The finale opens at level 100, with every choice made.',
    '레벨 100에 이르고 모든 선택을 마치면 마지막 싸움이 열립니다.',
  ],
  map: ['Map', '지도'],
  closed: ['Beat {boss} to open this region.', '{boss:을/를} 쓰러뜨리면 열립니다.'],
  go: ['Hunt here', '여기서 사냥'],
  follow: ['Follow the story', '이야기 따라가기'],
  staying: ['Staying in {place} until you say otherwise.', '따로 말할 때까지 {place}에 머뭅니다.'],
  foes: ['Foes', '적'],
  elites: ['Against an elite', '정예 상대 승산'],
  beaten: ['beaten', '처치함'],
  challenge: ['Challenge', '도전'],
  onTheWay: ['On the way', '가는 중'],
  odds: ['Odds', '승산'],
  oddsHint: [
    'Odds are the rounds that you would last over the rounds that you would need.',
    '승산은 버틸 수 있는 라운드를 이기는 데 드는 라운드로 나눈 값입니다.',
  ],
  autoBoss: ['Take on bosses unasked', '보스에게 자동 도전'],
  autoBossHint: ['Once the odds suit your stance.', '승산이 태세에 맞으면 찾아갑니다.'],
  graves: ['Graves', '무덤'],
  grave: [
    '{n:item} ({upgrades} better than yours), guarded by {foe}',
    '아이템 {n}개(더 좋은 것 {upgrades}개), {foe:이/가} 지키는 중',
  ],
  reclaim: ['Fight for it', '되찾기'],
} satisfies Record<string, Line>;

export const VERDICTS: Record<Forecast['verdict'], Line> = {
  safe: ['safe', '안전'],
  fair: ['fair', '해 볼 만함'],
  risky: ['risky', '위험'],
  deadly: ['deadly', '치명적'],
};

export const REPORTS = {
  away: ['While you were away', '자리를 비운 사이'],
  awayFor: [
    '{time} passed. {hero} did not notice that you had gone.',
    '{time:이/가} 흘렀습니다. {hero:은/는} 당신이 간 줄도 몰랐습니다.',
  ],
  awayLongest: [
    '{hero} played on for {time}. No absence counts for more than {most}.',
    '{hero:은/는} {time} 동안 모험을 이어 갔습니다. 자리를 비운 시간은 한 번에 {most}까지만 인정됩니다.',
  ],
  levels: ['Level', '레벨'],
  turnover: ['Earned {earned}, and spent or lost {spent}.', '번 골드 {earned}, 쓰거나 잃은 골드 {spent}.'],
  found: ['Items gained', '얻은 아이템'],
  bestLoot: ['Best loot', '최고의 전리품'],
  bosses: ['Bosses beaten', '쓰러뜨린 보스'],
  learned: ['New skills', '새 스킬'],
  closest: ['The closest: {n} HP left against {foe}.', '{foe}에게 HP {n}까지 몰렸습니다.'],
  killers: ['Killed by', '죽인 적'],
  crash: ['Crash report', '오류 보고서'],
  killedBy: [
    '{foe} (Lv {n}) ended {hero} in {place}.',
    '{place}에서 {foe}(Lv {n})에게 {hero:이/가} 쓰러졌습니다.',
  ],
  why: ['Why', '원인'],
  lastRounds: ['The last rounds', '마지막 라운드'],
  lost: ['Left in the grave', '무덤에 남은 것'],
  kept: ['Kept: {item}', '지킨 가보: {item}'],
  afterwards: [
    'Level, gold and skills stay. You get up with basic gear among weak foes, and can fight for your grave from World.',
    '레벨, 골드, 스킬은 그대로입니다. 기본 장비를 받고 약한 적들 사이에서 다시 시작하며, 세계 탭에서 무덤을 되찾을 수 있습니다.',
  ],
  deathless: ['NEVER DIED', '불사의 용사'],
  theEnd: ['-- THE END --', '-- 끝 --'],
  watchEnding: ['Watch the ending', '결말 보기'],
  bequest: ['Your heirloom waits for the next hero.', '가보가 다음 용사를 기다립니다.'],
} satisfies Record<string, Line>;

export const CREATION = {
  title: ['New hero', '새 용사'],
  random: ['Random hero', '무작위 용사'],
  reroll: ['Reroll', '다시 굴리기'],
  undo: ['Undo', '되돌리기'],
  rolls: ['Stats (3d6)', '능력치 (3d6)'],
  inherit: ['Heirloom', '가보'],
  inheritHint: [
    'Left by a hero who finished. It grows with its wearer.',
    '끝을 본 용사가 남긴 것입니다. 주인과 함께 자랍니다.',
  ],
  death: ['Death costs your gear, never your level.', '죽으면 장비를 잃지만 레벨은 그대로입니다.'],
} satisfies Record<string, Line>;
