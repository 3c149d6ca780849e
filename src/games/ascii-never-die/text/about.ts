/** The words that the shell shows. They are in the home page's bundle. */
import type { EndingId } from '../content/story.ts';
import type { Line } from './lines.ts';

export const ABOUT = {
  title: ['ASCII Never Die', '아스키 네버 다이'],
  genre: ['Idle RPG', '방치형 RPG'],
  pitch: [
    'A terminal is failing, and your hero fights on in it, whether you watch or not. You choose the build and the risk.',
    '죽어 가는 단말기 속에서 용사는 보든 말든 싸웁니다. 어떻게 키울지, 얼마나 무릅쓸지는 당신이 정합니다.',
  ],
  story: ['Story', '이야기'],
  storyBlurb: [
    'Level 1 to 100, in about a week of mostly being away.',
    '레벨 1에서 100까지, 틈틈이 들여다보며 일주일쯤.',
  ],
  race: ['Time attack', '타임 어택'],
  raceBlurb: [
    'The same dice for everyone, at high speed, to the end of Act I. About ten minutes.',
    '모두 같은 주사위로 1막 끝까지 빠르게 달립니다. 10분쯤 걸립니다.',
  ],
  finishLine: ['Act I in {time}', '1막 완주 {time}'],
  raced: [
    '{name} closed the Untitled Document without saving.',
    '{name:이/가} 제목 없는 문서를 저장하지 않고 닫았습니다.',
  ],
  notify: ['Notify me', '시스템 알림'],
  notifyHint: [
    'Of deaths, bosses and rare finds, while the game is open in the background.',
    '게임을 뒤에 열어 둔 동안 사망, 보스, 희귀 아이템을 알립니다.',
  ],
  noNotify: [
    'This browser does not allow notifications here. The game’s own notices still work.',
    '이 브라우저에서는 알림이 허용되지 않았습니다. 게임 안 알림은 그대로 볼 수 있습니다.',
  ],
  standing: ['{name}, Lv {level}', '{name}, 레벨 {level}'],
  fallen: ['{name}, Lv {level}, fallen', '{name}, 레벨 {level}, 쓰러짐'],
  reach: ['{name}, Lv {level}', '{name} Lv {level}'],
  deathless: [
    '{name} finished without dying once. There is no higher honour.',
    '{name:은/는} 한 번도 죽지 않고 끝을 보았습니다. 이보다 큰 영예는 없습니다.',
  ],
  finished: [
    '{name} saw it through, at the cost of {deaths:death}.',
    '{name:은/는} {deaths}번 죽고도 끝을 보았습니다.',
  ],
  undying: ['{name}, never died', '{name}, 불사'],
  narrate: ['Read every line aloud', '모든 기록 읽어 주기'],
  narrateHint: [
    'For screen readers. When off, only what matters is announced.',
    '화면 낭독기용입니다. 끄면 중요한 일만 알립니다.',
  ],
  restored: ['Restored from a copy', '사본에서 복원됨'],
} satisfies Record<string, Line>;

export const ENDING_NAMES: Record<EndingId, Line> = {
  'eternal-uptime': ['Eternal Uptime', '영원한 가동'],
  'clean-install': ['Clean Install', '새로 설치'],
  'open-source': ['Open Source', '오픈 소스'],
  'undefined-behaviour': ['Undefined Behaviour', '정의되지 않은 동작'],
};

export const TABS = {
  fight: ['Fight', '전투'],
  hero: ['Hero', '용사'],
  gear: ['Gear', '장비'],
  skills: ['Skills', '스킬'],
  quests: ['Quests', '퀘스트'],
  world: ['World', '세계'],
} satisfies Record<string, Line>;
