import type { JSX } from 'preact';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { serverText } from '../../../locales/generated/shell/server.ts';
import { settingsText } from '../../../locales/generated/shell/settings.ts';
import { BackupsSection } from '../../features/backups/backups.tsx';
import { PublishingSettings } from '../../features/boards/publishing-settings.tsx';
import { ProfilerSection } from '../../features/profiler/settings.tsx';
import { ServerField } from '../../features/settings/server-field.tsx';
import { SettingsPanel } from '../../features/settings/settings-panel.tsx';
import { Page, StorageNotice } from '../../ui/page.tsx';
import { Section } from '../../ui/section.tsx';

const CC_BY = { name: 'CC BY 3.0', address: 'https://creativecommons.org/licenses/by/3.0/' };
const OFL = { name: 'SIL OFL 1.1', address: 'https://openfontlicense.org/' };
const VERA = { name: 'Bitstream Vera', address: 'https://dejavu-fonts.github.io/License.html' };

const WORKS = [
  { name: 'game-icons.net', address: 'https://game-icons.net/', role: 'icons', licence: CC_BY },
  { name: 'Barlow Condensed', address: 'https://github.com/jpt/barlow', role: 'latinFont', licence: OFL },
  {
    name: 'Gothic A1',
    address: 'https://fonts.google.com/specimen/Gothic+A1',
    role: 'hangulFont',
    licence: OFL,
  },
  { name: 'DejaVu Sans Mono', address: 'https://dejavu-fonts.github.io/', role: 'monoFont', licence: VERA },
] as const;

function Link({ name, address }: { name: string; address: string }): JSX.Element {
  return (
    <a href={address} target="_blank" rel="noreferrer">
      {name}
    </a>
  );
}

export function SettingsPage(): JSX.Element {
  return (
    <Page title={commonText().settings} wide>
      <StorageNotice />
      <SettingsPanel />
      <BackupsSection />
      <Section title={serverText().title}>
        <div class="plate">
          <ServerField />
          <PublishingSettings />
        </div>
      </Section>
      <ProfilerSection />
      <Section title={settingsText().credits}>
        <div class="plate settings-credits">
          <p>{settingsText().about}</p>
          {WORKS.map((work) => (
            <p key={work.name}>
              <Link {...work} />: {settingsText()[work.role]}, <Link {...work.licence} />.
            </p>
          ))}
          <p>{settingsText().libraries}</p>
          <p>{settingsText().translation}</p>
        </div>
      </Section>
    </Page>
  );
}
