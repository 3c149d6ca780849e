/** The start page's choices: difficulty, bot allies and a tuning file. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { explain } from '../../../../kit/explain.ts';
import { Choice } from '../../../../kit/widgets/controls.tsx';
import { aboutText } from '../../../../locales/generated/northbound/about.ts';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import type { JsonObject } from '../../../../sim/game.ts';
import { Refusal } from '../../../../sim/refusal.ts';
import { DIFFICULTY_IDS, MOST_PLAYERS } from '../../content/tables.ts';
import './panels.css';

interface Props {
  setup: JsonObject;
  change(setup: JsonObject): void;
}

function Tuning({ setup, change }: Props): JSX.Element {
  const [refusal, setRefusal] = useState('');
  const { tuning, ...untuned } = setup;
  const choose = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { readTuning } = await import('./tuning.ts');
      change({ ...untuned, tuning: await readTuning(file) });
      setRefusal('');
    } catch (error) {
      const cause = error instanceof Refusal ? explain(error.reason) : '';
      // The match would otherwise start with a tuning that the player meant to replace.
      change(untuned);
      setRefusal(text().refused({ file: file.name, cause }));
    }
    // The same file, once mended, can then be chosen again.
    input.value = '';
  };
  return (
    <details open={Boolean(tuning || refusal)}>
      <summary>{text().forDesigners}</summary>
      <div class="keys">
        <label class="key">
          {text().loadTuning}
          <input class="spoken" type="file" onChange={({ currentTarget }) => choose(currentTarget)} />
        </label>
        {tuning && (
          <button class="key" onClick={() => change(untuned)}>
            {text().removeTuning}
          </button>
        )}
      </div>
      <p role="status">{refusal ? '' : tuning ? <b>{text().tuned}</b> : text().tuningHint}</p>
      {refusal && <p role="alert">{refusal}</p>}
    </details>
  );
}

export function SetupPanel({ setup, change }: Props): JSX.Element {
  const difficulty = DIFFICULTY_IDS.find((id) => id === setup.difficulty) ?? 'normal';
  const teams = Array.from({ length: MOST_PLAYERS }, (_, bots) => ({
    id: String(bots + 1),
    label: bots || text().alone,
  }));
  return (
    <section class="north-setup">
      <h2 class="eyebrow">{text().difficulty}</h2>
      <Choice
        name={text().difficulty}
        alternatives={DIFFICULTY_IDS.map((id) => ({ id, label: aboutText().difficulties[id].name }))}
        value={difficulty}
        onChange={(id) => change({ ...setup, difficulty: id })}
      />
      <p>{aboutText().difficulties[difficulty].blurb}</p>
      <h2 class="eyebrow">{text().allies}</h2>
      <Choice
        name={text().allies}
        alternatives={teams}
        value={String(setup.players ?? 1)}
        onChange={(id) => change({ ...setup, players: Number(id) })}
      />
      <p>{text().alliesHint}</p>
      <Tuning setup={setup} change={change} />
    </section>
  );
}
