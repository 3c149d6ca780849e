import type { LinkFault } from '../protocol-link.ts';
import type { UncountedId } from '../protocol.ts';
import type { Line } from './lines.ts';

export const ARENA = {
  card: ['Your card', '내 출전표'],
  enlist: ['Enlist as you are now', '지금 모습으로 등록'],
  share: ['Share', '공유'],
  copy: ['Copy the link', '링크 복사'],
  cardHint: [
    'The card fights as it was enlisted, however your hero grows.',
    '용사가 자라도 출전표는 등록한 때의 모습으로 싸웁니다.',
  ],
  link: ['Your link', '내 링크'],
  copied: ['Copied.', '복사했습니다.'],
  copyByHand: ['Select the link and copy it.', '링크를 직접 선택해 복사하세요.'],
  paste: ['A rival’s link', '상대의 링크'],
  fight: ['Duel', '결투'],
  spar: ['Spar with the house', '투기장 전속 용사와 대련'],
  ladder: ['Ladder', '순위표'],
  score: ['{wins} won, {losses} lost', '{wins}승 {losses}패'],
  rematch: ['Tap a rival for a rematch.', '상대를 누르면 다시 겨룹니다.'],
  purse: ['The next win pays {gold}.', '다음 승리에 상금 {gold}.'],
  purseLater: ['The purse refills in {time}.', '{time} 뒤에 상금이 다시 걸립니다.'],
  versus: ['{own} v {rival}', '{own} 대 {rival}'],
  winner: ['{name} wins.', '{name}의 승리.'],
  answer: [
    'Continue a hero below, or make one, and the duel begins.',
    '아래에서 용사를 고르거나 새로 만들면 결투가 시작됩니다.',
  ],
  challenge: ['A challenger', '도전자 등장'],
  refused: ['This link cannot be used', '쓸 수 없는 링크입니다'],
  strikes: ['{who} hits for {n}.', '{who}의 공격, {n} 피해.'],
  misses: ['{who} misses.', '{who}의 공격이 빗나갔다.'],
  casts: ['{who} casts {skill}.', '{who:이/가} {skill:을/를} 썼다.'],
  heals: ['{who} restores {n} HP.', '{who:이/가} HP {n:을/를} 복구했다.'],
} satisfies Record<string, Line>;

export const UNCOUNTED: Record<UncountedId, Line> = {
  self: ['This is your own hero, so the duel does not count.', '내 용사끼리의 결투라 전적에 넣지 않습니다.'],
  repeat: [
    'This duel has counted already. For a rematch, tap the rival on the ladder.',
    '이미 전적에 넣은 결투입니다. 다시 겨루려면 순위표에서 상대를 누르세요.',
  ],
};

export const LINK_FAULTS: Record<LinkFault, Line> = {
  empty: ['There is no hero in this link.', '링크에 용사가 들어 있지 않습니다.'],
  oversized: ['This link is far too long to be a hero.', '용사 링크라기에는 너무 깁니다.'],
  damaged: [
    'This link is damaged or cut short. Ask for it again.',
    '링크가 손상되었거나 잘렸습니다. 다시 받아 보세요.',
  ],
  newer: [
    'This link is from a newer Holdout. Update, and try again.',
    '더 새로운 버전에서 만든 링크입니다. 업데이트한 뒤 다시 여세요.',
  ],
  impossible: [
    'No such hero can exist, so the Arena turns it away.',
    '있을 수 없는 용사라서 투기장이 받지 않습니다.',
  ],
};
