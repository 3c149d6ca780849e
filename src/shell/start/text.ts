import { translated } from '../../kit/i18n.ts';

const en = {
  saved: 'Saved run',
  slots: 'Saved runs',
  slot: (number: number) => `Slot ${number}`,
  emptySlot: 'Empty',
  unreadable: 'Cannot be read',
  newer: 'Needs the update',
  mode: 'Mode',
  together: 'Play together',
  newRun: 'New run',
  replaceTitle: 'Replace your saved run?',
  replaceCause: (standing: string) => `“${standing}” will end for good. Its score stays on record.`,
  replaceWhich:
    'Every slot is in use. The run that you replace ends for good, and its score stays on record.',
  replace: 'Replace it',
  keep: 'Keep it',
};

export const text = translated(en, {
  saved: '저장된 게임',
  slots: '저장된 게임',
  slot: (number) => `슬롯 ${number}`,
  emptySlot: '비어 있음',
  unreadable: '읽을 수 없음',
  newer: '업데이트 필요',
  mode: '모드',
  together: '함께 하기',
  newRun: '새 게임',
  replaceTitle: '저장된 게임을 바꿀까요?',
  replaceCause: (standing) => `저장된 게임(${standing})은 여기서 끝나고 점수만 기록에 남습니다.`,
  replaceWhich: '빈 슬롯이 없습니다. 고른 게임은 여기서 끝나고 점수만 기록에 남습니다.',
  replace: '새로 시작',
  keep: '그대로 두기',
});
