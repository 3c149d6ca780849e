/** The log's sentences. Where there are several, they take turns. */
import type { CauseId, ConditionId } from '../protocol.ts';
import type { Line } from './lines.ts';

export const LOG = {
  meet: [['{foe}. {quip}', '{foe} 등장. {quip}']],
  meetElite: [['{foe}, Pro edition. {quip}', '{foe} 프로 버전 등장. {quip}']],
  cast: [['> Rule {rule}: {when}, so {skill}.', '> 규칙 {rule}: {when} → {skill}.']],
  hit: [
    ['You hit for {n}.', '{n} 피해를 주었다.'],
    ['You apply {n} damage.', '피해 {n:을/를} 적용했다.'],
    ['You delete {n} of it.', '적을 {n}만큼 지웠다.'],
    ['You submit {n} damage. Approved.', '피해 {n} 상신. 결재되었다.'],
    ['You land {n}.', '{n}짜리 한 방이 들어갔다.'],
  ],
  crit: [
    ['Critical: {n}. It works as designed.', '치명타 {n}. 의도된 동작이다.'],
    ['Critical: {n}. That was load-bearing.', '치명타 {n}. 중요한 부품이었나 보다.'],
    ['Critical: {n}. Something comes loose.', '치명타 {n}. 뭔가 빠지는 소리가 났다.'],
  ],
  skillHit: [['{skill} deals {n}.', '{skill:으로/로} {n} 피해.']],
  skillCrit: [['{skill} crits for {n}.', '{skill} 치명타! {n} 피해.']],
  miss: [
    ['You miss. Target not found.', '빗나갔다. 대상을 찾을 수 없음.'],
    ['You miss by one.', '딱 한 칸 빗나갔다.'],
  ],
  dodged: [
    ['{foe} has moved permanently.', '{foe:은/는} 주소를 옮겼다.'],
    ['{foe} declines the blow.', '{foe:이/가} 공격을 수신 거부했다.'],
  ],
  hurt: [
    ['{foe} hits for {n}.', '{foe}에게 {n} 피해를 입었다.'],
    ['{foe} bills you {n} HP.', '{foe:이/가} HP {n:을/를} 청구했다.'],
    ['You lose {n} HP, unsaved.', 'HP {n:을/를} 저장도 못 하고 날렸다.'],
    ['{foe} replies with {n}.', '{foe:이/가} {n} 피해로 답장했다.'],
  ],
  hurtCrit: [['{foe} crits for {n}. A known issue.', '{foe}의 치명타 {n}. 알려진 문제다.']],
  hurtMove: [['{move} hits you for {n}.', '{move}에 맞아 {n} 피해.']],
  blocked: [['You block. {n} gets through.', '막았다. {n}만 새어 들어왔다.']],
  evaded: [
    ['You dodge. Access denied.', '피했다. 접근이 거부되었다.'],
    ['You are briefly unavailable.', '잠시 자리를 비워 피했다.'],
  ],
  foeMissed: [
    ['{foe} misses, and blames the cache.', '{foe:이/가} 헛치고는 캐시 탓을 한다.'],
    ['{foe} misses.', '{foe}의 공격이 빗나갔다.'],
  ],
  heroHeal: [['You restore {n} HP.', 'HP {n:을/를} 복구했다.']],
  foeHeal: [['{foe} patches {n} HP.', '{foe:이/가} HP {n:을/를} 땜질했다.']],
  effect: [['{who} now has {effect}.', '{who}에게 {effect} 적용.']],
  resisted: [['{who} shrugs off {effect}.', '{who:이/가} {effect:을/를} 떨쳐 냈다.']],
  suffer: [['{who} takes {n} from {effect}.', '{who:이/가} {effect:으로/로} {n} 피해.']],
  stall: [['{who} loses a turn: {effect}.', '{who:이/가} {effect} 탓에 턴을 놓쳤다.']],
  daunted: [
    ['{foe} loses its nerve.', '{foe:이/가} 기가 죽었다.'],
    ['You ask for its manager. It stalls.', '책임자를 부르라고 하자 적이 멈칫했다.'],
  ],
  counter: [['{hero} returns {n} to sender.', '{hero:이/가} {n} 피해를 반송했다.']],
  execute: [['{foe} is collected.', '{foe:을/를} 수거했다.']],
  flicker: [['The blow lands between two frames.', '공격이 프레임 사이로 지나갔다.']],
  lastStand: [['{hero} is still in use. {n} HP.', '{hero:은/는} 사용 중이라 삭제할 수 없다. HP {n}.']],
  announce: [['/!\\ {foe} prepares {move}.', '/!\\ {foe:이/가} {move:을/를} 준비한다.']],
  interrupt: [['^C {move} is cancelled.', '^C {move:을/를} 취소시켰다.']],
  phase: [['{foe} updates to version {n}.0.', '{foe:이/가} {n}.0으로 업데이트되었다.']],
  steal: [['{foe} takes {gold}, for handling.', '{foe:이/가} 수수료로 {gold:을/를} 떼어 갔다.']],
  heroFled: [['You leave without saving.', '저장하지 않고 빠져나왔다.']],
  heroCaught: [['You try to quit. It asks if you are sure.', '도망치려는데 정말 나가겠냐고 묻는다.']],
  foeFled: [['{foe} minimises itself and is gone.', '{foe:이/가} 최소화되어 사라졌다.']],
  foeCaught: [['{foe} cannot find the exit.', '{foe:이/가} 출구를 못 찾는다.']],
  win: [
    ['{foe} is terminated. {xp}, {gold}.', '{foe} 종료. {xp}, {gold}.'],
    ['{foe} is deprecated. {xp}, {gold}.', '{foe} 지원 중단. {xp}, {gold}.'],
    ['{foe}: closed as fixed. {xp}, {gold}.', '{foe} 해결됨. {xp}, {gold}.'],
    ['{foe} goes to the bin. {xp}, {gold}.', '{foe} 휴지통행. {xp}, {gold}.'],
  ],
  loot: [['You find {item}.', '{item:을/를} 주웠다.']],
  wear: [['You install {item}.', '{item:을/를} 장착했다.']],
  level: [
    ['Level {n}. Bug fixes and improvements.', '레벨 {n}. 버그 수정 및 안정성 개선.'],
    ['Level {n}. No restart is needed.', '레벨 {n}. 재시작은 필요 없다.'],
    ['Level {n}. Some menus have moved.', '레벨 {n}. 일부 메뉴 위치가 바뀌었다.'],
  ],
  learn: [['New skill: {skill}. {quip}', '새 스킬: {skill}. {quip}']],
  rank: [['{skill} reaches rank {n}.', '{skill:이/가} {n}등급이 되었다.']],
  rest: [['You sit down and defragment.', '앉아서 조각 모음을 한다.']],
  sold: [['You sell {n:item}, as is, for {gold}.', '{n}개를 환불 불가로 {gold}에 팔았다.']],
  arrive: [['cd {place}. {quip}', '{place} 도착. {quip}']],
  story: [['The Cursor wants a word: {title}.', '커서가 할 말이 있단다. {title}.']],
  death: [['{hero} has stopped working.', '{hero}의 작동이 중지되었습니다.']],
  resurrect: [['{hero} restarts in safe mode.', '{hero:이/가} 안전 모드로 다시 시작했다.']],
  reclaim: [['You recover {n:item} from the late you.', '고인이 된 자신에게서 {n}개를 돌려받았다.']],
  opened: [['Now open: {name}. {quip}', '{name} 개방. {quip}']],
  assigned: [['Assigned to you: {name}.', '담당자로 지정되었다. {name}.']],
  resolved: [['Done: {name}.', '완료: {name}.']],
  drink: [['You drink {name} without reading the label.', '설명도 안 읽고 {name:을/를} 마셨다.']],
  raised: [['{item} takes the update.', '{item} 강화 성공.']],
  failed: [['{item} is unchanged. The fee is not.', '{item} 강화 실패. 돈은 받는단다.']],
  slipped: [['{item} rolls back a version.', '{item} 강화 실패. 손이 미끄러졌단다.']],
  fuse: [['Three items merge into {item}.', '셋을 합쳐 {item:을/를} 만들었다.']],
  buy: [['You buy {item} for {gold}.', '{item:을/를} {gold}에 샀다.']],
  floor: [['{name}, floor {n}. Mind the cables.', '{name} 지하 {n}층. 발밑의 전선 주의.']],
  cleared: [['{name} is emptied.', '{name:을/를} 비웠다.']],
  abandoned: [['You leave {name} for later.', '{name:은/는} 다음에 하기로 했다.']],
  event: [['{name}', '{name}']],
  achievement: [['Achievement: {name}.', '업적 달성: {name}.']],
  title: [['New title: {name}.', '새 칭호: {name}.']],
  duelWon: [['You beat {name} in the Arena. {gold}.', '투기장에서 {name:을/를} 이겼다. {gold}.']],
  duelLost: [['{name} requests changes, in the Arena.', '투기장에서 {name}에게 반려당했다.']],
  ending: [['The screaming stops.', '비명이 멎었다.']],
} satisfies Record<string, readonly Line[]>;

/** Words that rise from a fighter. */
export const POPS = {
  crit: ['\\ CRIT /', '\\ 치명타 /'],
  blocked: ['[block]', '[막음]'],
  missed: ['miss', '빗나감'],
  evaded: ['dodge', '회피'],
} satisfies Record<string, Line>;

export const HEADLINES = {
  level: ['LEVEL UP', '레벨 업'],
  skill: ['NEW SKILL', '새 스킬'],
  achievement: ['ACHIEVEMENT', '업적 달성'],
  quest: ['QUEST DONE', '퀘스트 완료'],
  arrive: ['ENTERING', '도착'],
  boss: ['BOSS', '보스'],
  phase: ['UPDATING', '업데이트'],
  beaten: ['BOSS DOWN', '보스 처치'],
} satisfies Record<string, Line>;

/** A rule's condition, with and without its figure. */
export const CONDITIONS: Record<ConditionId, readonly [Line, Line?]> = {
  'hp-below': [
    ['HP low', 'HP 낮음'],
    ['HP below {n}%', 'HP {n}% 미만'],
  ],
  'mp-above': [
    ['MP to spare', 'MP 여유'],
    ['MP above {n}%', 'MP {n}% 초과'],
  ],
  'foe-below': [
    ['foe weak', '적 빈사'],
    ['foe’s HP below {n}%', '적 HP {n}% 미만'],
  ],
  'foe-above': [
    ['foe fresh', '적 건재'],
    ['foe’s HP above {n}%', '적 HP {n}% 초과'],
  ],
  always: [['whenever ready', '준비되면']],
  announced: [['big move coming', '강타 예고']],
  'strong-foe': [['elite or boss', '정예나 보스']],
  afflicted: [['debuffed', '디버프 걸림']],
};

/** What happened. The hero may have changed since, so none of it speaks of the present. */
export const CAUSES: Record<CauseId, Line> = {
  'unanswered-move': [
    'An announced move got through, for {n}.',
    '예고된 강타를 막지 못해 {n} 피해를 입었습니다.',
  ],
  critical: [
    'The foe’s last blow was a critical hit, for {n}.',
    '적의 마지막 공격이 {n}짜리 치명타였습니다.',
  ],
  'failed-flee': ['Running away failed {n:time}.', '도주에 {n}번 실패했습니다.'],
  afflicted: ['Debuffs did {n} damage.', '디버프로 {n} 피해를 입었습니다.'],
  stalled: ['Debuffs cost you {n:turn}.', '디버프 때문에 {n}턴을 놓쳤습니다.'],
  'no-mp': ['A healing rule had no MP, {n:time}.', 'MP가 없어 회복을 {n}번 못 했습니다.'],
  'no-heal-rule': ['You had no rule that heals.', '회복하는 규칙이 하나도 없었습니다.'],
  'entered-hurt': ['You began the fight with {n}% of your HP.', 'HP가 {n}%뿐인 채로 싸움을 시작했습니다.'],
  outmatched: ['The foe still had {n}% of its HP.', '적의 HP가 {n}%나 남아 있었습니다.'],
  stance: ['Your stance was to fight on down to {n}% HP.', 'HP {n}%까지 물러서지 않는 태세였습니다.'],
};

/** What the hero of today can do about it. */
export const ADVICE = {
  addAnswer: ['Try "big move coming" with {skill}.', '"강타 예고"에 {skill:을/를} 걸어 보세요.'],
  raiseAnswer: [
    'Move your rule for {skill} to the top, so that no other takes its turn.',
    '다른 규칙에 차례를 뺏기지 않게 {skill} 규칙을 맨 위로 올려 보세요.',
  ],
  guardFailed: [
    'Your rule for {skill} cannot fire while it cools down, or while you lack MP, flee or are held by a debuff.',
    '{skill} 규칙은 재사용 대기 중이거나, MP가 모자라거나, 도주 중이거나, 디버프에 묶이면 발동하지 못합니다.',
  ],
  interruptFailed: [
    'Your rule for {skill} is no sure answer: it can miss, or be shrugged off.',
    '{skill} 규칙만으로는 확실하지 않습니다. 빗나가거나 적이 버텨 낼 수 있습니다.',
  ],
  moreCon: ['More CON leaves room for bad luck.', '체력을 올리면 불운을 견딜 수 있습니다.'],
  moreFlee: ['CHA and DEX help.', '매력과 민첩이 도움이 됩니다.'],
  addCleanse: ['Try "debuffed" with {skill}.', '"디버프 걸림"에 {skill:을/를} 걸어 보세요.'],
  moreTenacity: ['CON and WIS help to shrug them off.', '체력과 지혜를 올리면 디버프에 덜 걸립니다.'],
  rationAttack: ['Put {skill} under "MP above".', '{skill}에 "MP 여유" 조건을 걸어 보세요.'],
  rationMore: [
    'Raise the "MP above" figure of {skill}, to keep more for healing.',
    '{skill}의 "MP 여유" 기준을 높여 회복에 쓸 MP를 남겨 두세요.',
  ],
  moreMp: ['More INT gives more MP.', '지능을 올리면 MP가 늘어납니다.'],
  addHeal: ['Try "HP below" with {skill}.', '"HP 낮음"에 {skill:을/를} 걸어 보세요.'],
  grow: ['Come back with better gear or more levels.', '장비나 레벨을 더 갖추고 오세요.'],
  betterGear: ['Come back with better gear.', '장비를 더 갖추고 오세요.'],
} satisfies Record<string, Line>;
