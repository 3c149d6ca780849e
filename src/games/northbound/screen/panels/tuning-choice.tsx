/** The start page's choice of a tuning file. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { explain } from '../../../../kit/explain.ts';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import type { JsonObject } from '../../../../sim/game.ts';
import { Refusal } from '../../../../sim/refusal.ts';

interface Props {
  setup: JsonObject;
  change(setup: JsonObject): void;
}

export function TuningChoice({ setup, change }: Props): JSX.Element {
  const [refusal, setRefusal] = useState('');
  const { tuning, ...untuned } = setup;
  const choose = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { readTuning } = await import('./tuning.ts');
      change({ ...untuned, tuning: await readTuning(file, setup.mode) });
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
