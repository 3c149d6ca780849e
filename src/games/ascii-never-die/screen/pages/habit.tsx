import type { JSX } from 'preact';
import type { HabitId } from '../../protocol.ts';
import { useGame } from '../desk.ts';
import { Toggle } from '../widgets/controls.tsx';

/** The switch for something that the hero does unasked. */
export function Habit({ habit, label, hint }: { habit: HabitId; label: string; hint: string }): JSX.Element {
  const { view, send } = useGame();
  return (
    <Toggle
      on={view.habits[habit]}
      set={(on) => send({ type: 'habit', habit, on })}
      label={label}
      hint={hint}
    />
  );
}
