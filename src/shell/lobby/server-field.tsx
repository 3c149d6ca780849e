import type { JSX } from 'preact';
import { translated } from '../../kit/i18n.ts';
import { changeSettings, settings } from '../../kit/settings.ts';
import { readServer } from '../../net/room-address.ts';
import '../keeping/keeping.css';

export const serverText = translated(
  {
    title: 'Online rooms',
    name: 'Server address',
    hint: 'Where “holdout serve” runs. Leave it empty if this app comes from there.',
    bad: 'This is not an address. It should look like https://play.example.org.',
  },
  {
    title: '온라인 방',
    name: '서버 주소',
    hint: '“holdout serve”가 실행 중인 주소입니다. 이 앱을 그 서버에서 열었다면 비워 두세요.',
    bad: '올바른 주소가 아닙니다. https://play.example.org 같은 형식이어야 합니다.',
  },
);

export function ServerField(): JSX.Element {
  const { server } = settings.value;
  const isBad = readServer(server, location.href) === null;
  return (
    <div class="keeping-field">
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
