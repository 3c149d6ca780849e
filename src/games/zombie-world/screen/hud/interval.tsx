import type { JSX } from 'preact';
import type { Stage } from '../../../../kit/screen.ts';
import type { View, ZombieWorld } from '../../protocol.ts';
import { DayScreen } from '../day/day-screen.tsx';
import { DuskScreen } from '../day/dusk-screen.tsx';
import { Cards } from './cards.tsx';

interface Props {
  stage: Stage<ZombieWorld>;
  view: View;
  paused: boolean;
}

/** What covers the field while the clock waits for a choice. A day's plan outlasts a pause. */
export function Interval({ stage, view, paused }: Props): JSX.Element | null {
  const { siege } = view;
  if (!siege) return paused ? null : <Cards stage={stage} view={view} />;
  const Screen = view.phase === 'day' ? DayScreen : DuskScreen;
  return <Screen key={view.day} {...{ stage, view, siege, paused }} />;
}
