import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { commonText } from '../locales/generated/shell/common.ts';
import { quote } from '../sim/refusal.ts';
import './features/profiler/switch.ts';
import { HomePage } from './pages/home/home-page.tsx';
import { HOME_ADDRESS, route, type Route } from './state/route.ts';
import { lazy } from './ui/lazy.tsx';
import { Page } from './ui/page.tsx';

const StartPage = lazy(async () => (await import('./pages/start/start-page.tsx')).StartPage);
const PlayPage = lazy(async () => (await import('./pages/play/play-page.tsx')).PlayPage);
const LobbyPage = lazy(async () => (await import('./pages/lobby/lobby-page.tsx')).LobbyPage);
const HallPage = lazy(async () => (await import('./pages/hall/hall-page.tsx')).HallPage);
const ReplayPage = lazy(async () => (await import('./pages/replay/replay-page.tsx')).ReplayPage);
const PublishedPage = lazy(async () => (await import('./pages/replay/published-page.tsx')).PublishedPage);
const GoldPage = lazy(async () => (await import('./pages/replay/gold-page.tsx')).GoldPage);
const CalendarPage = lazy(async () => (await import('./pages/calendar/calendar-page.tsx')).CalendarPage);
const ChallengePage = lazy(async () => (await import('./pages/challenge/challenge-page.tsx')).ChallengePage);
const BackupsPage = lazy<object>(async () => (await import('./pages/backups/backups-page.tsx')).BackupsPage);
const SettingsPage = lazy<object>(
  async () => (await import('./pages/settings/settings-page.tsx')).SettingsPage,
);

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
      return <LobbyPage game={to.game} party={to.party} invitation={to.invitation} />;
    case 'hall':
      return <HallPage place={to.place} />;
    case 'replay':
      return <ReplayPage runId={to.runId} />;
    case 'published':
      return <PublishedPage run={to.run} />;
    case 'gold':
      return <GoldPage game={to.game} day={to.day} />;
    case 'calendar':
      return <CalendarPage game={to.game} day={to.day} />;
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
