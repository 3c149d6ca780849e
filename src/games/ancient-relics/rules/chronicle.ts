/** Counts what a script tells of the tomb. */
import { note, noteBest, type Play } from './state.ts';

export function chronicle({ state, script }: Play): void {
  let dealt = 0;
  for (const beat of script) {
    if (beat.type === 'struck') dealt += beat.damage;
    else if (beat.type === 'gained' && beat.gain === 'gold') note(state, 'gold', beat.amount);
    else if (beat.type === 'hurt') {
      note(state, 'blocked', beat.blocked);
      note(state, 'hurt', beat.damage);
    }
  }
  noteBest(state, 'move-damage', dealt);
  noteBest(state, 'gold-held', state.tomb?.gold ?? 0);
}
