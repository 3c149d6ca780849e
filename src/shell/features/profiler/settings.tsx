import type { JSX } from 'preact';
import { games } from '../../../games/about.ts';
import type { About } from '../../../kit/about.ts';
import { Toggle } from '../../../kit/widgets/controls.tsx';
import { profilerText } from '../../../locales/generated/shell/profiler.ts';
import { setPendingRequest } from '../../state/pending-request.ts';
import { playAddress } from '../../state/route.ts';
import { Section } from '../../ui/section.tsx';
import { probe } from './probe.ts';
import { profiling } from './switch.ts';

async function startStressTest(game: About): Promise<void> {
  probe.stress = (await game.stress?.()) ?? null;
  profiling.value = true;
  setPendingRequest({
    kind: 'watch',
    bot: 'idle',
    seed: 1,
    fromSeconds: 0,
    setup: probe.stress?.setup ?? {},
  });
  // A reload then watches a bot, and touches no save.
  location.hash = `${playAddress(game, game.slots[0])}?bot=idle`;
}

export function ProfilerSection(): JSX.Element {
  const game = games.find(({ stress }) => stress);
  return (
    <Section title={profilerText().profiler}>
      <div class="plate settings-rows">
        <Toggle
          name={profilerText().profiler}
          hint={profilerText().hint}
          value={profiling.value}
          onChange={(on) => (profiling.value = on)}
        />
      </div>
      {game && (
        <button class="key" onClick={() => startStressTest(game)}>
          {profilerText().stressTest}
        </button>
      )}
    </Section>
  );
}
