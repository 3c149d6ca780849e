/** The words of the home page, and those that several pages share. */
import { translated } from '../kit/i18n.ts';

const NUMBERS_EN = ['Two', 'Three', 'Four'];
const NUMBERS_KO = ['두', '세', '네'];

const en = {
  tagline: (games: number) =>
    NUMBERS_EN[games - 2] ? `${NUMBERS_EN[games - 2]} ways to stand your ground` : 'Stand your ground',
  games: 'Games',
  continue: 'Continue',
  play: 'Play',
  best: (reach: string) => `Best: ${reach}`,
  hall: 'Hall of Fame',
  settings: 'Settings',
  home: 'Home',
  back: 'Back',
  cancel: 'Cancel',
  done: 'Done',
  loading: 'Loading…',
  reload: 'Reload',
  saveReplay: 'Save replay',
  exportRun: 'Export this run',
  backupDue: 'You have hours of play that no backup holds.',
  backUp: 'Back up',
  playedBefore: 'Played before? Import a backup',
  speed: (percent: number) => `${percent}% speed`,
  gaveUp: 'Given up',
  unrankedCopy: 'Unranked copy',
  outdated: 'Your saves are safe, but a newer Holdout now keeps them. Update, or close and reopen the app.',
  noStorage:
    'This browser is not letting Holdout store anything. You can play, but runs and scores will be lost when you leave. To keep a run, export it from the pause menu.',
  missing: 'Nothing here',
  missingCause: (address: string) =>
    `Holdout has no page at “${address}”. The link may be cut short, or made for a newer version.`,
  notLoaded: 'This did not load',
  notLoadedCause:
    'Part of Holdout could not be fetched. Check your connection, then reload. Your saves are safe.',
  install: 'Install',
  readyOffline: 'Ready offline',
  preparingOffline: 'Saving for offline play…',
  notOffline: 'Not saved for offline play',
  needsHttps: 'Offline play needs an HTTPS address',
  updateReady: 'A new version is ready.',
  update: 'Update',
  updating: 'Updating…',
};

export const text = translated(en, {
  tagline: (games) =>
    NUMBERS_KO[games - 2] ? `끝까지 버티는 ${NUMBERS_KO[games - 2]} 가지 방법` : '끝까지 버텨라',
  games: '게임 목록',
  continue: '이어하기',
  play: '플레이',
  best: (reach) => `최고: ${reach}`,
  hall: '명예의 전당',
  settings: '설정',
  home: '홈',
  back: '뒤로',
  cancel: '취소',
  done: '완료',
  loading: '불러오는 중…',
  reload: '새로고침',
  saveReplay: '리플레이 저장',
  exportRun: '이 게임 내보내기',
  backupDue: '백업되지 않은 플레이가 여러 시간 쌓였습니다.',
  backUp: '백업하기',
  playedBefore: '전에 플레이한 적이 있나요? 백업 가져오기',
  speed: (percent) => `속도 ${percent}%`,
  gaveUp: '포기',
  unrankedCopy: '사본(순위 제외)',
  outdated:
    '저장된 게임은 안전하지만 더 새로운 Holdout에서만 열 수 있습니다. 업데이트하거나 앱을 닫았다가 다시 여세요.',
  noStorage:
    '이 브라우저가 저장을 허용하지 않습니다. 플레이는 할 수 있지만 나가면 진행 상황과 기록이 사라집니다. 남기려면 일시 정지 메뉴에서 내보내세요.',
  missing: '없는 페이지입니다',
  missingCause: (address) =>
    `“${address}” 주소에는 아무것도 없습니다. 링크가 잘렸거나 더 새로운 버전용일 수 있습니다.`,
  notLoaded: '불러오지 못했습니다',
  notLoadedCause: '일부 파일을 받지 못했습니다. 연결을 확인한 뒤 새로고침하세요. 저장된 게임은 안전합니다.',
  install: '설치',
  readyOffline: '오프라인 준비 완료',
  preparingOffline: '오프라인용으로 저장하는 중…',
  notOffline: '오프라인용으로 저장되지 않음',
  needsHttps: '오프라인 플레이에는 HTTPS 주소가 필요합니다',
  updateReady: '새 버전이 준비되었습니다.',
  update: '업데이트',
  updating: '업데이트하는 중…',
});
