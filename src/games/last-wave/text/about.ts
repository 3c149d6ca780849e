/** The words that the shell shows. They are in the home page's bundle. */
import { translated } from '../../../kit/i18n.ts';

const en = {
  title: 'The Last Wave',
  genre: 'Survival roguelite',
  pitch:
    'Eight waves in the colosseum. You steer and dodge, your weapons do the rest. Build a legend and fell the Horn King.',
  modes: {
    classic: { name: 'Colosseum', blurb: 'Eight waves, and the Horn King at the end.' },
    endless: { name: 'Endless', blurb: 'The king is only the beginning. The gates never close.' },
  },
  options: {
    'flick-dodge': { name: 'Flick to dodge', hint: 'A quick flick of the steering thumb dodges.' },
    'damage-numbers': { name: 'Damage numbers', hint: 'Show the damage of each hit.' },
  },
  keys: {
    up: 'Move up',
    down: 'Move down',
    left: 'Move left',
    right: 'Move right',
    dodge: 'Dodge',
    'card-1': 'First card',
    'card-2': 'Second card',
    'card-3': 'Third card',
    reroll: 'Reroll',
  },
  wave: (wave: number) => `Wave ${wave}`,
  reach: (wave: number) => `wave ${wave}`,
  danger: (level: number) => `danger ${level}`,
  won: 'The Horn King has fallen',
  wonCause: (hero: string) => `The crowd roars for the ${hero}.`,
  fell: 'You fell on the sand',
  felledBy: (threat: string, wave: number) => `Brought down in wave ${wave}. The last blow: ${threat}.`,
};

export const aboutText = translated(en, {
  title: '최후의 파도',
  genre: '서바이벌 로그라이트',
  pitch:
    '콜로세움에 밀려드는 여덟 번의 파도. 움직이고 피하기만 하면 무기가 알아서 싸웁니다. 나만의 조합으로 뿔왕을 쓰러뜨리세요.',
  modes: {
    classic: { name: '콜로세움', blurb: '여덟 번의 웨이브, 그 끝에 뿔왕이 기다립니다.' },
    endless: { name: '무한', blurb: '뿔왕은 시작일 뿐입니다. 성문은 닫히지 않습니다.' },
  },
  options: {
    'flick-dodge': { name: '튕겨서 회피', hint: '움직이는 엄지를 빠르게 튕기면 회피합니다.' },
    'damage-numbers': { name: '피해량 표시', hint: '공격마다 피해량을 보여 줍니다.' },
  },
  keys: {
    up: '위로 이동',
    down: '아래로 이동',
    left: '왼쪽으로 이동',
    right: '오른쪽으로 이동',
    dodge: '회피',
    'card-1': '첫 번째 카드',
    'card-2': '두 번째 카드',
    'card-3': '세 번째 카드',
    reroll: '재추첨',
  },
  wave: (wave) => `웨이브 ${wave}`,
  reach: (wave) => `웨이브 ${wave}`,
  danger: (level) => `위험도 ${level}`,
  won: '뿔왕이 쓰러졌습니다',
  wonCause: (hero) => `군중이 ${hero}의 이름을 외칩니다.`,
  fell: '모래 위에 쓰러졌습니다',
  felledBy: (threat, wave) => `웨이브 ${wave}에서 쓰러졌습니다. 마지막 일격: ${threat}.`,
});
