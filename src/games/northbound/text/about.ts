/** The words that the shell shows. They are in the home page's bundle. */
import { translated } from '../../../kit/i18n.ts';

const en = {
  title: 'Northbound',
  genre: 'Co-op defence and march',
  pitch:
    'Hold the line just long enough to march north. Each portal you break weakens the waves, and each one you rebuild carries you farther.',
  modes: {
    march: { name: 'The march', blurb: 'Destroy the third portal before your core falls. 10–15 minutes.' },
    tutorial: { name: 'Tutorial', blurb: 'Fight, build and take your first portal, with no waves to fear.' },
  },
  difficulty: 'Difficulty',
  options: {
    'damage-numbers': { name: 'Damage numbers', hint: 'Show the damage of each hit.' },
    'debug-overlay': { name: 'Debug overlay', hint: 'Show the wave, the portals and the spawn counts.' },
  },
  keys: {
    up: 'Move north',
    down: 'Move south',
    left: 'Move west',
    right: 'Move east',
    attack: 'Attack',
    special: 'Shockwave',
    'build-1': 'Build the first choice',
    'build-2': 'Build the second choice',
    defend: 'Ping: defend',
    push: 'Ping: push',
  },
  standing: (wave: number, portals: number) => `Wave ${Math.max(1, wave)} · ${portals} of 3 portals down`,
  reach: (portals: number) => `${portals}/3 portals`,
  won: 'The north is yours',
  wonCause: (wave: number) => `The last portal fell in wave ${Math.max(1, wave)}.`,
  taught: 'Ready to march',
  taughtCause: 'In a real match a wave comes every 90 seconds. Guard the core, and destroy P3 to win.',
  lost: 'The core has fallen',
};

export const aboutText = translated(en, {
  title: '노스바운드',
  genre: '협동 디펜스와 진군',
  pitch:
    '방어선으로 시간을 벌어 북쪽으로 진군하세요. 포탈을 부수면 웨이브가 약해지고, 다시 세우면 더 멀리 나아갈 수 있습니다.',
  modes: {
    march: { name: '진군', blurb: '코어가 무너지기 전에 세 번째 포탈을 파괴하세요. 10~15분.' },
    tutorial: { name: '튜토리얼', blurb: '웨이브 걱정 없이 싸우고, 짓고, 첫 포탈을 차지해 보세요.' },
  },
  difficulty: '난이도',
  options: {
    'damage-numbers': { name: '피해량 표시', hint: '공격마다 피해량을 보여 줍니다.' },
    'debug-overlay': { name: '디버그 표시', hint: '웨이브, 포탈, 출현 수를 보여 줍니다.' },
  },
  keys: {
    up: '북쪽으로 이동',
    down: '남쪽으로 이동',
    left: '서쪽으로 이동',
    right: '동쪽으로 이동',
    attack: '공격',
    special: '충격파',
    'build-1': '첫 번째 건물 짓기',
    'build-2': '두 번째 건물 짓기',
    defend: '신호: 방어',
    push: '신호: 진격',
  },
  standing: (wave, portals) => `웨이브 ${Math.max(1, wave)} · 포탈 3개 중 ${portals}개 파괴`,
  reach: (portals) => `포탈 ${portals}/3`,
  won: '북방을 되찾았습니다',
  wonCause: (wave) => `웨이브 ${Math.max(1, wave)}에서 마지막 포탈이 무너졌습니다.`,
  taught: '진군할 준비가 되었습니다',
  taughtCause: '실전에서는 90초마다 웨이브가 옵니다. 코어를 지키고 P3을 파괴하면 승리합니다.',
  lost: '코어가 무너졌습니다',
});
