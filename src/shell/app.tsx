import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { commonText } from '../locales/generated/shell/common.ts';
import { quote } from '../sim/refusal.ts';
import { HomePage } from './home/home-page.tsx';
import { later } from './later.tsx';
import { Page } from './page.tsx';
import './profiler/switch.ts';
import { HOME_ADDRESS, route, type Route } from './route.ts';

const StartPage = later(async () => (await import('./start/start-page.tsx')).StartPage);
const PlayPage = later(async () => (await import('./play/play-page.tsx')).PlayPage);
const TogetherPage = later(async () => (await import('./lobby/together-page.tsx')).TogetherPage);
const HallPage = later(async () => (await import('./hall/hall-page.tsx')).HallPage);
const ReplayPage = later(async () => (await import('./replay/replay-page.tsx')).ReplayPage);
const ChallengePage = later(async () => (await import('./challenge/challenge-page.tsx')).ChallengePage);
const BackupsPage = later<object>(async () => (await import('./keeping/backups.tsx')).BackupsPage);
const SettingsPage = later<object>(async () => (await import('./settings/settings-page.tsx')).SettingsPage);

function MissingPage(): JSX.Element {
  return (
    <Page title={commonText().missing}>
      <p class="plate">{commonText().missingCause({ address: quote(location.hash) })}</p>
      <div class="keys">
        <a class="key on" href={HOME_ADDRESS}>
          {commonText().games}
        </a>
      </div>
    </Page>
  );
}

function Routed({ to }: { to: Route }): JSX.Element {
  useLayoutEffect(() => scrollTo(0, 0), []);
  switch (to.page) {
    case 'home':
      return <HomePage />;
    case 'start':
      return <StartPage game={to.game} link={to.link} />;
    case 'play':
      return <PlayPage game={to.game} query={to.query} />;
    case 'join':
      return <TogetherPage game={to.game} party={to.party} invitation={to.invitation} />;
    case 'hall':
      return <HallPage place={to.place} />;
    case 'replay':
      return <ReplayPage runId={to.runId} />;
    case 'challenge':
      return <ChallengePage code={to.code} />;
    case 'settings':
      return <SettingsPage />;
    case 'backups':
      return <BackupsPage />;
    case 'missing':
      return <MissingPage />;
  }
}

export function App(): JSX.Element {
  return <Routed key={route.value.arrival} to={route.value} />;
}
