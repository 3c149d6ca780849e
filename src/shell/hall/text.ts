import { translated } from '../../kit/i18n.ts';

const en = {
  game: 'Game',
  bestScores: 'Best scores',
  latest: 'Latest runs',
  empty: 'No scores yet. Finish a run, and it stands here.',
  replayGone: 'This run’s replay is no longer kept. The best three of each mode and the last 20 are.',
};

export const text = translated(en, {
  game: '게임',
  bestScores: '최고 기록',
  latest: '최근 게임',
  empty: '아직 기록이 없습니다. 한 판을 마치면 여기에 남습니다.',
  replayGone: '이 리플레이는 남아 있지 않습니다. 모드별 상위 3개와 최근 20개만 보관됩니다.',
});
