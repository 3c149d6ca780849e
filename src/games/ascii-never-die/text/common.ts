/** The terminal's frame, its main screen and its tutorial. */
import type { TaskId } from '../protocol.ts';
import type { Line } from './lines.ts';

export const COMMON = {
  close: ['Close', '닫기'],
  less: ['Less: {what}', '{what} 줄이기'],
  more: ['More: {what}', '{what} 늘리기'],
  menu: ['Pause', '일시정지'],
  tabs: ['Screens', '화면'],
  news: ['something waits', '새 소식 있음'],
  level: ['Lv {n}', 'Lv {n}'],
  gold: ['Gold', '골드'],
  none: ['none', '없음'],
  elite: ['ELITE', '정예'],
  phase: ['Phase {n}/{of}', '{n}/{of}단계'],
  foeHp: ['Foe’s HP', '적 HP'],
  task: ['Task', '하는 일'],
  top: ['MAX', '최대'],
  safe: ['SAFE MODE', '안전 모드'],
  next: ['NEXT', '다음'],
  log: ['Log', '기록'],
  facing: ['{hero} faces {foe} in {place}.', '{place}에서 {hero:이/가} {foe:과/와} 맞서고 있습니다.'],
  alone: ['{hero} in {place}: {task}.', '{place}의 {hero}: {task}.'],
  epitaph: ['Please do not turn off your hero.', '용사의 전원을 끄지 마십시오.'],
  resurrect: ['Resurrect', '부활'],
  why: ['What happened?', '왜 죽었나요?'],
  storyWaits: ['Your choice awaits', '이야기 선택'],
  eventWaits: ['Road event', '길 위의 사건'],
  finale: ['Face the Kernel', '커널과 맞서기'],
  examine: ['Examine', '살펴보기'],
  damage: ['Damage', '피해'],
  immune: ['Immune to', '면역'],
  moves: ['Moves', '기술'],
  announced: [
    '/!\\ is announced a turn ahead: a "big move coming" rule can answer it.',
    '/!\\ 기술은 한 턴 전에 예고됩니다. "강타 예고" 규칙으로 대응하세요.',
  ],
  rounds: ['{n:round} left', '{n}라운드 남음'],
  effects: ['Effects on {who}', '{who}의 효과'],
  effectRules: [
    'A buff or debuff lasts a few rounds. Putting it on again renews it and may add a stack. Tenacity shrugs debuffs off.',
    '버프와 디버프는 몇 라운드 동안 이어집니다. 다시 걸면 시간이 늘고 중첩되기도 합니다. 저항이 높으면 디버프를 떨쳐 냅니다.',
  ],
  lasts: ['{n:round}', '{n}라운드'],
  stacks: ['Stacks up to {n}.', '최대 {n}중첩.'],
} satisfies Record<string, Line>;

export const TASKS: Record<TaskId, Line> = {
  seek: ['Looking for trouble', '말썽거리 찾는 중'],
  fight: ['Fighting', '전투 중'],
  rest: ['Defragmenting', '조각 모음 중'],
  'to-town': ['Hauling loot to town', '전리품 나르는 중'],
  town: ['Haggling', '흥정하는 중'],
  'to-region': ['Changing directory', '디렉터리 옮기는 중'],
  'to-boss': ['Escalating to the boss', '보스에게 따지러 가는 중'],
  'to-grave': ['Visiting own grave', '자기 무덤에 성묘 가는 중'],
  dead: ['Not responding', '응답 없음'],
  'to-dungeon': ['Looking for the stairs', '계단 찾는 중'],
  delve: ['Going deeper', '더 깊이 들어가는 중'],
  done: ['Exited with status 0', '정상 종료됨'],
};

/** What the hero thinks between fights. */
export const MUSINGS: readonly Line[] = [
  ['A fan turns, somewhere.', '어디선가 팬이 돈다.'],
  ['This step is known to be slow.', '원래 좀 걸리는 단계입니다.'],
  ['The horizon is still loading.', '지평선은 아직 불러오는 중이다.'],
  ['Your patience is important to us.', '기다려 주셔서 감사합니다.'],
  ['It smells of warm dust.', '따뜻한 먼지 냄새가 난다.'],
  ['No updates are available. Or coming.', '업데이트는 없다. 앞으로도.'],
  ['This bar is, unusually, honest.', '이 막대는 드물게도 정직하다.'],
];

export const HINTS = {
  watch: [
    '{hero} fights, loots and levels alone, even while the app is closed. Your part is to prepare.',
    '{hero:은/는} 앱을 꺼 두어도 혼자 싸우고 줍고 자랍니다. 당신은 준비만 해 주세요.',
  ],
  gear: [
    'Loot! Open Gear to compare it with what you wear.',
    '전리품입니다! 장비 탭에서 입은 것과 비교해 보세요.',
  ],
  skills: [
    'Skills fire by rules, top first. Open Skills to set their order.',
    '스킬은 규칙에 따라 위에서부터 발동합니다. 스킬 탭에서 순서를 정하세요.',
  ],
  hero: [
    'Open Hero and tap any number to see where it comes from.',
    '용사 탭에서 숫자를 누르면 어디서 온 값인지 보입니다.',
  ],
  world: [
    'Each region ends in a boss. Open World to see your odds.',
    '지역마다 끝에 보스가 있습니다. 세계 탭에서 승산을 확인하세요.',
  ],
  riches: [
    'Gold is piling up. In the Smithy, let your hero enhance further.',
    '골드가 쌓이고 있습니다. 대장간에서 자동 강화 목표를 올려 보세요.',
  ],
} satisfies Record<string, Line>;

export const ACT_LABELS: readonly Line[] = [
  ['ACT I', '1막'],
  ['ACT II', '2막'],
  ['ACT III', '3막'],
  ['ACT IV', '4막'],
  ['ACT V', '5막'],
];
