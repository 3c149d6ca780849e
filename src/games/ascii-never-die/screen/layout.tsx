/** The whole terminal: a prompt, the fight, one page and the tabs. The style sheet decides which show together. */
import breastplate from 'game-icon:breastplate';
import swords from 'game-icon:crossed-swords';
import scroll from 'game-icon:scroll-unfurled';
import book from 'game-icon:spell-book';
import map from 'game-icon:treasure-map';
import helm from 'game-icon:visored-helm';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keysFor } from '../../../kit/settings.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { aboutText } from '../../../locales/generated/ascii-never-die/about.ts';
import { commonText } from '../../../locales/generated/ascii-never-die/common.ts';
import { pagesText } from '../../../locales/generated/ascii-never-die/pages.ts';
import { itemAt } from '../../../sim/ids.ts';
import { about, TAB_IDS } from '../about.ts';
import { money } from '../text/names.ts';
import { raceClock } from '../text/race-clock.ts';
import { DuelWindow } from './arena/duel-window.tsx';
import { DaemonWindow } from './daemons/daemon-window.tsx';
import { untried } from './daemons/daemons.tsx';
import { useDesk, useGame } from './desk.ts';
import { Fight, StatusStrip } from './fight/fight.tsx';
import { placeName } from './fight/whereabouts.ts';
import { GearPage } from './pages/gear-page.tsx';
import { HeroPage } from './pages/hero-page.tsx';
import { ItemWindow } from './pages/item-window.tsx';
import { QuestsPage } from './pages/quests-page.tsx';
import { SkillsPage } from './pages/skills-page.tsx';
import { WorldPage } from './pages/world-page.tsx';
import { PATHS } from './paths.ts';
import { PLACES, type TabId } from './places.ts';
import { Notices } from './records/notices.tsx';
import { AwayReport } from './reports/away-report.tsx';
import { DeathReport } from './reports/death-report.tsx';
import { WaitingAct } from './story/act-window.tsx';
import { Button } from './widgets/controls.tsx';
import './layout.css';

type PageId = Exclude<TabId, 'fight'>;

const ICONS: Record<TabId, string> = {
  fight: swords,
  hero: helm,
  gear: breastplate,
  skills: book,
  quests: scroll,
  world: map,
};
const BELL =
  'M256 40c-96 0-136 80-136 160 0 110-56 140-56 180h384c0-40-56-70-56-180 0-80-40-160-136-160zM196 412a60 60 0 0 0 120 0z';
const PAGES: Record<PageId, () => JSX.Element> = {
  hero: HeroPage,
  gear: GearPage,
  skills: SkillsPage,
  quests: QuestsPage,
  world: WorldPage,
};
const REPORTS = { away: AwayReport, death: DeathReport, story: WaitingAct, notices: Notices };

/** The least window, in text sizes, for two columns and for three. */
const TWO_COLUMNS = { width: 54, height: 34 };
const THREE_COLUMNS_WIDTH = 80;

function countColumns(): number {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  if (innerWidth < TWO_COLUMNS.width * rem || innerHeight < TWO_COLUMNS.height * rem) return 1;
  return innerWidth < THREE_COLUMNS_WIDTH * rem ? 2 : 3;
}

function Prompt(): JSX.Element {
  const { view } = useGame();
  const { stage, report, racing } = useDesk();
  const unread = view.notices.filter(({ read }) => !read).length;
  return (
    <header class="prompt">
      <h1 class="grow">
        <b class="green">
          {racing ? raceClock(view.seconds) : itemAt(commonText().actLabels, view.story.act - 1)}
        </b>{' '}
        <span class="dim path" aria-hidden="true">
          {PATHS[view.stack.descent ? 'the-stack' : view.region]}$
        </span>{' '}
        {placeName(view)}
      </h1>
      <b class="amber">
        <span class="spoken">{commonText().gold} </span>
        {money(view.hero.gold)}
      </b>
      <Button
        look="bare"
        press={() => (report.value = 'notices')}
        label={pagesText().records.unread({ n: unread })}
      >
        <Icon path={BELL} />
        {unread > 0 && <b class="count">{unread}</b>}
      </Button>
      <Button look="bare" press={stage.pause} label={commonText().menu}>
        ≡
      </Button>
    </header>
  );
}

function Tabs({ tabs, current }: { tabs: TabId[]; current: TabId }): JSX.Element {
  const { view, tab, hint } = useDesk();
  const waits = useComputed(() => (view.value.story.waiting ?? view.value.event) !== null).value;
  const dared = useComputed(() => untried(view.value.daemons) > 0).value;
  const calls = (id: TabId): boolean =>
    (hint.value !== null && hint.value !== 'watch' && id !== current && PLACES[hint.value][0] === id) ||
    (id === 'skills' && dared) ||
    (id === 'quests' && waits);
  return (
    <nav class="tabs" aria-label={commonText().tabs}>
      {tabs.map((id) => (
        <button key={id} aria-current={id === current && 'page'} onClick={() => (tab.value = id)}>
          <Icon path={ICONS[id]} />
          {aboutText().tabs[id]}
          {calls(id) && (
            <b class="count" role="img" aria-label={commonText().news}>
              !
            </b>
          )}
        </button>
      ))}
    </nav>
  );
}

function Page({ id, area }: { id: PageId; area: string }): JSX.Element {
  const Content = PAGES[id];
  return (
    <section key={id} class={`leaf stack ${area}`} aria-label={aboutText().tabs[id]}>
      <Content />
    </section>
  );
}

/** It stays open under any report, so that an interruption loses nothing. */
function Faced(): JSX.Element | null {
  const id = useDesk().facing.value;
  const daemon = useGame().view.daemons.find((other) => other.id === id);
  return daemon ? <DaemonWindow key={id} daemon={daemon} /> : null;
}

/** The windows that no one page owns. */
function Windows(): JSX.Element {
  const { duel, uncounted } = useGame().view.arena;
  const { report, inspected, stage } = useDesk();
  const Report = report.value && REPORTS[report.value];
  if (Report) return <Report close={() => (report.value = null)} />;
  if (duel && !stage.watching)
    return <DuelWindow duel={duel} uncounted={uncounted} close={() => stage.send({ type: 'close-duel' })} />;
  return (
    <>{inspected.value && <ItemWindow item={inspected.value} close={() => (inspected.value = null)} />}</>
  );
}

export function Layout(): JSX.Element {
  const { tab, announcement } = useDesk();
  const [columns, setColumns] = useState(countColumns);
  useEffect(() => {
    const listening = new AbortController();
    const switchTab = ({ code, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void => {
      const typing = target instanceof HTMLInputElement && target.type === 'text';
      if (typing || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
      tab.value = TAB_IDS.find((id) => keysFor(about, id).includes(code)) ?? tab.value;
    };
    addEventListener('resize', () => setColumns(countColumns()), listening);
    addEventListener('keydown', switchTab, listening);
    return () => listening.abort();
  }, []);

  // Each further column keeps one more tab in sight for good.
  const tabs = TAB_IDS.slice(columns - 1);
  const current = tabs.includes(tab.value) ? tab.value : (tabs[0] ?? 'fight');

  return (
    <div class={`terminal console columns-${columns}`}>
      <Prompt />
      {columns === 3 && <Page id="hero" area="aside" />}

      {columns === 1 && current !== 'fight' ? <StatusStrip /> : <Fight />}
      <Tabs tabs={tabs} current={current} />
      {current !== 'fight' && <Page id={current} area="main" />}
      <Faced />
      <Windows />
      <p class="spoken" role="status">
        {announcement}
      </p>
    </div>
  );
}
