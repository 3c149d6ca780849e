import type { JSX } from 'preact';
import { changeSettings, settings } from '../../../kit/settings.ts';
import { serverText } from '../../../locales/generated/shell/server.ts';
import { readServer } from '../../../net/room-address.ts';
import '../../ui/fields.css';

export function ServerField(): JSX.Element {
  const { server } = settings.value;
  const isBad = readServer(server, location.href) === null;
  return (
    <div class="text-field">
      <label for="server-address">{serverText().name}</label>
      <input
        id="server-address"
        inputMode="url"
        autocapitalize="none"
        spellcheck={false}
        placeholder="https://"
        aria-invalid={isBad}
        value={server}
        onInput={({ currentTarget }) => changeSettings({ server: currentTarget.value })}
      />
      <small aria-live="polite">{isBad ? serverText().bad : serverText().hint}</small>
    </div>
  );
}
