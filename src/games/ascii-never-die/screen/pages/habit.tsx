import type { JSX } from 'preact';
import type { HabitId } from '../../protocol.ts';
import { say, type Blanks, type Line } from '../../text/lines.ts';
import { useGame } from '../desk.ts';
import { Toggle } from '../widgets/controls.tsx';

/** The switch for something that the hero does unasked. */
export function Habit(props: { habit: HabitId; label: Line; hint: Line; blanks?: Blanks }): JSX.Element {
  const { habit, label, hint, blanks } = props;
  const { view, send } = useGame();
  return (
    <Toggle
      on={view.habits[habit]}
      set={(on) => send({ type: 'habit', habit, on })}
      label={say(label)}
      hint={say(hint, blanks)}
    />
  );
}
