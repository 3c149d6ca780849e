/** Words the reason for a refusal, from any language's catalogue. It needs no browser. */
import type { OtherFaults, Reason, SubjectFaults, ValueFaults } from '../sim/reasons.ts';
import type { RefusalsText } from './generated/refusals.ts';
import { fillCoded } from './message.ts';

export function wordReason(text: RefusalsText, reason: Reason): string {
  if (!('subject' in reason)) return fillCoded<OtherFaults, object>(text.other, reason, {});
  const thing = text.subjects[reason.subject];
  if (!('path' in reason)) return fillCoded<SubjectFaults, { thing: string }>(text.whole, reason, { thing });
  const where = reason.path === '' ? thing : text.where({ thing, path: reason.path });
  return fillCoded<ValueFaults, { where: string }>(text.value, reason, { where });
}
