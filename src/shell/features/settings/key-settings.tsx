import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { About, KeyAction } from '../../../kit/about.ts';
import { capOf } from '../../../kit/input/keyboard.ts';
import { keysFor } from '../../../kit/settings.ts';
import { settingsText } from '../../../locales/generated/shell/settings.ts';
import { rebind, resetKeys } from './rebinding.ts';

/** Escape pauses every game, and Tab moves through every menu. */
const RESERVED = ['Escape', 'Tab', ''];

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

export function KeySettings({ game }: { game: About }): JSX.Element {
  const [asking, setAsking] = useState<KeyAction | null>(null);
  const [news, setNews] = useState('');
  useLayoutEffect(() => {
    if (!asking) return undefined;
    return captureKey((code) => {
      const loser = RESERVED.includes(code) ? undefined : rebind(game, asking.id, code);
      setNews(loser ? settingsText().keyMoved({ key: capOf(code), action: loser.name() }) : '');
      setAsking(null);
    });
  }, [game, asking]);

  const row = (action: KeyAction): JSX.Element => {
    const caps = [...new Set(keysFor(game, action.id).map(capOf))].join(' / ') || settingsText().noKey;
    return (
      <div key={action.id} class="control-row">
        <span class="control-caption">{action.name()}</span>
        <button
          class={asking === action ? 'key on' : 'key'}
          aria-label={settingsText().changeKey({ action: action.name(), keys: caps })}
          onClick={() => setAsking(asking === action ? null : action)}
          onBlur={() => asking === action && setAsking(null)}
        >
          {asking === action ? settingsText().pressKey : caps}
        </button>
      </div>
    );
  };
  return (
    <details class="settings-keys">
      <summary class="control-row">{settingsText().keys}</summary>
      {game.keys.map(row)}
      <p role="status">{asking ? settingsText().pressKeyFor({ action: asking.name() }) : news}</p>
      <div class="control-row">
        <button class="key" onClick={() => resetKeys(game)}>
          {settingsText().resetKeys}
        </button>
      </div>
    </details>
  );
}
