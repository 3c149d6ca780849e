import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { About } from '../../../kit/about.ts';
import { capOf } from '../../../kit/input/keyboard.ts';
import { captureButtons } from '../../../kit/input/menu-pad.ts';
import { settingsText } from '../../../locales/generated/shell/settings.ts';
import { actionsOf, boundTo, rebind, resetBindings, type Action, type BindingKind } from './rebinding.ts';

/** Escape and Start pause every game, and Tab moves through every menu. */
const RESERVED = ['Escape', 'Start', 'Tab', ''];

/** Calls back with the next key that goes down, and keeps that key from doing what it otherwise would. */
function captureKey(onKey: (code: string) => void): () => void {
  const swallowRelease = (event: KeyboardEvent): void => event.preventDefault();
  const take = (event: KeyboardEvent): void => {
    if (event.code !== 'Tab') {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.repeat) return;
    // Letting go of Space would press the same button again.
    addEventListener('keyup', swallowRelease, { capture: true, once: true });
    onKey(event.code);
  };
  addEventListener('keydown', take, { capture: true });
  return () => removeEventListener('keydown', take, { capture: true });
}

const DEVICES = {
  keys: { capture: captureKey, capOf },
  buttons: { capture: captureButtons, capOf: (button: string) => button },
};

/** A game's keys, or its pad buttons, each of which the player can change by pressing another. */
export function BindingSettings({ kind, game }: { kind: BindingKind; game: About }): JSX.Element | null {
  const [asking, setAsking] = useState<Action | null>(null);
  const [news, setNews] = useState('');
  const [device, words, actions] = [DEVICES[kind], settingsText()[kind], actionsOf(kind, game)];
  useLayoutEffect(() => {
    if (!asking) return undefined;
    return device.capture((code) => {
      const loser = RESERVED.includes(code) ? undefined : rebind(kind, game, asking.id, code);
      setNews(loser ? settingsText()[kind].moved({ key: device.capOf(code), action: loser.name() }) : '');
      setAsking(null);
    });
  }, [device, kind, game, asking]);
  if (actions.length === 0) return null;

  const reset = (): void => {
    resetBindings(kind, game);
    setNews('');
  };
  const row = (action: Action): JSX.Element => {
    const codes = boundTo[kind](game, action.id);
    const caps = [...new Set(codes.map(device.capOf))].join(' / ') || settingsText().noKey;
    return (
      <div key={action.id} class="control-row">
        <span class="control-caption">{action.name()}</span>
        <button
          class={asking === action ? 'key on' : 'key'}
          aria-label={settingsText().changeKey({ action: action.name(), keys: caps })}
          onClick={() => setAsking(asking === action ? null : action)}
          onBlur={() => asking === action && setAsking(null)}
        >
          {asking === action ? words.press : caps}
        </button>
      </div>
    );
  };
  return (
    <details class="settings-keys">
      <summary class="control-row">{words.title}</summary>
      {actions.map(row)}
      <p role="status">{asking ? words.pressFor({ action: asking.name() }) : news}</p>
      <div class="control-row">
        <button class="key" onClick={reset}>
          {words.reset}
        </button>
      </div>
    </details>
  );
}
