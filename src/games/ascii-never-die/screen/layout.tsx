/** The whole terminal: a prompt, the fight, one page and the tabs. The style sheet decides which show together. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keysFor } from '../../../kit/settings.ts';
import { aboutText } from '../../../locales/generated/ascii-never-die/about.ts';
import { about, TAB_IDS } from '../about.ts';
import { DuelWindow } from './arena/duel-window.tsx';
import { DaemonWindow } from './daemons/daemon-window.tsx';
import { useDesk, useGame } from './desk.ts';
import { Fight, StatusStrip } from './fight/fight.tsx';
import { GearPage } from './pages/gear-page.tsx';
import { HeroPage } from './pages/hero-page.tsx';
import { ItemWindow } from './pages/item-window.tsx';
import { QuestsPage } from './pages/quests-page.tsx';
import { SkillsPage } from './pages/skills-page.tsx';
import { WorldPage } from './pages/world-page.tsx';
import type { TabId } from './places.ts';
import { Prompt } from './prompt.tsx';
import { Notices } from './records/notices.tsx';
import { AwayReport } from './reports/away-report.tsx';
import { DeathReport } from './reports/death-report.tsx';
import { WaitingAct } from './story/act-window.tsx';
import { Tabs } from './tabs.tsx';
import './layout.css';

type PageId = Exclude<TabId, 'fight'>;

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
  const { tab, announcement, inPrologue } = useDesk();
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

  const opening = columns > 1 && inPrologue.value && tab.value === 'fight';

  return (
    <div class={`terminal console ${opening ? 'opening' : `columns-${columns}`}`}>
      <Prompt />
      {columns === 3 && !opening && <Page id="hero" area="aside" />}
      {columns === 1 && current !== 'fight' ? <StatusStrip /> : <Fight />}
      {!opening && <Tabs tabs={tabs} current={current} />}
      {!opening && current !== 'fight' && <Page id={current} area="main" />}
      <Faced />
      <Windows />
      <p class="spoken" role="status">
        {announcement}
      </p>
    </div>
  );
}
