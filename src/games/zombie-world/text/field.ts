/** The few words that are lettered on the field itself. */
import { translated } from '../../../kit/i18n.ts';

export const fieldText = translated(
  { breach: 'BREACH', rebuilding: 'REBUILDING', sign: 'TURN BACK' },
  { breach: '뚫림', rebuilding: '복구 중', sign: '돌아가시오' },
);
