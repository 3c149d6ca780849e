/** The words of the match report. */
import { translated } from '../../../kit/i18n.ts';

const en = {
  title: 'Match report',
  timeline: 'Timeline',
  moments: {
    march: 'The march north began',
    cleared: 'Cleared',
    destroyed: 'Destroyed',
    built: 'Built',
    lost: 'Lost',
    'hero-fell': 'A hero fell',
    victory: 'Victory',
    defeat: 'The core fell',
  },
  standing: 'Stands',
  atBase: 'At the base',
  atFront: 'At the front',
  towersAlone: 'Towers held alone',
  cut: 'Network cut',
  buttons: 'Attacks / shockwaves',
  hitRate: 'Hit rate',
  zones: ['Zone', 'Fighting', 'Walking'],
  waves: ['Wave', 'Resonance', 'Base damage', 'Outpost damage'],
  export: 'Export the report',
};

export const reportText = translated(en, {
  title: '전투 보고서',
  timeline: '타임라인',
  moments: {
    march: '북쪽으로 진군 시작',
    cleared: '수비대 처치',
    destroyed: '파괴',
    built: '건설',
    lost: '상실',
    'hero-fell': '영웅 쓰러짐',
    victory: '승리',
    defeat: '코어 파괴',
  },
  standing: '건재',
  atBase: '본진에 머문 시간',
  atFront: '전선에 머문 시간',
  towersAlone: '탑만으로 버틴 시간',
  cut: '연결이 끊긴 시간',
  buttons: '공격 / 충격파',
  hitRate: '명중률',
  zones: ['구역', '전투', '이동'],
  waves: ['웨이브', '공명', '본진 피해', '전초기지 피해'],
  export: '보고서 내보내기',
});
