/** Takes the shell's snapshots to the desk, and decides what the player is shown or told unasked. */
import { batch } from '@preact/signals';
import { render } from 'preact';
import type { Snapshot } from '../../../engine/session.ts';
import { joinSentences } from '../../../kit/i18n.ts';
import type { Screen, Stage } from '../../../kit/screen.ts';
import { gameOption } from '../../../kit/settings.ts';
import { about } from '../about.ts';
import type { AsciiProtocol, View } from '../protocol.ts';
import { narratePlainly } from '../text/narration.ts';
import { keptFigures } from './ascii/figure.ts';
import { Desk, DeskContext } from './desk.ts';
import { awaitedRival } from './arena/challenge.ts';
import { Attendance } from './attendance.ts';
import { DraftLayout } from './draft/draft-layout.tsx';
import { headlineOf } from './fight/headlines.ts';
import { Herald } from './herald.ts';
import { Layout } from './layout.tsx';
import { isNews } from './news.ts';
import { endingOwed } from './reports/epilogue.tsx';
import { isActed } from './scene/pops.tsx';
import { Soundtrack } from './sound/soundtrack.ts';
import { Tutorial } from './tutorial.ts';

/** Lines that arrive after a longer gap are history: they are neither animated nor sounded. */
const LIVE_GAP_SECONDS = 20;
const HAPPENING_BEATS = 5;
/** A race plays many turns a beat, whose numbers would bury the fighters. */
const MOST_HAPPENINGS = { story: 6, 'time-attack': 1, draft: 1 };
const HEADLINE_BEATS = 7;
const MOST_HEADLINES = 3;

export class TerminalScreen implements Screen<AsciiProtocol> {
  private desk: Desk | null = null;
  private stamp = '';
  private paused = true;
  private headlineBeats = 0;
  private readonly soundtrack = new Soundtrack();
  private readonly tutorial = new Tutorial();
  private readonly herald = new Herald();
  private readonly attendance = new Attendance((command) => this.stage.send(command));

  constructor(private readonly stage: Stage<AsciiProtocol>) {}

  poll(): void {
    // Every control is an element of the page, and the shell walks those for a gamepad.
  }

  receive({ view, tick, tickShare, commands, catchUp }: Snapshot<AsciiProtocol>): void {
    if (catchUp) return this.attend(view, false);
    const desk = this.desk ?? this.open(view);
    // While paused, time away may be owed that no view has shown yet.
    if (!this.paused) this.attend(view, !document.hidden);
    desk.tickShare.value = tickShare;
    if (this.stamp === `${tick}/${commands}`) return;
    this.stamp = `${tick}/${commands}`;
    batch(() => this.follow(desk, view));
  }

  draw(elapsedSeconds: number): void {
    const { desk } = this;
    if (!desk || elapsedSeconds === 0) return;
    batch(() => {
      const beat = ++desk.beat.value;
      const lasting = desk.happenings.value.filter((happening) => beat - happening.beat < HAPPENING_BEATS);
      if (lasting.length < desk.happenings.value.length) desk.happenings.value = lasting;
      // Headlines wait behind a Daemon's window, where they would not be seen.
      if (
        desk.headlines.value.length > 0 &&
        !desk.facing.value &&
        ++this.headlineBeats % HEADLINE_BEATS === 0
      )
        desk.headlines.value = desk.headlines.value.slice(1);
      if (!this.stage.watching && desk.living) desk.hint.value = this.tutorial.advance(desk, elapsedSeconds);
    });
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.soundtrack.setPaused(paused);
  }

  keepsWatch(): boolean {
    return this.herald.wanted;
  }

  dispose(): void {
    this.herald.setBadge(0);
    this.soundtrack.dispose();
    render(null, this.stage.root);
    keptFigures.clear();
  }

  private open(view: View): Desk {
    const desk = new Desk(this.stage, view, this.soundtrack, () => this.tutorial.skip());
    this.desk = desk;
    if (this.stage.isCopy && !view.hero.restored) this.stage.send({ type: 'restored' });
    if (view.arena.listsSelf) this.stage.send({ type: 'mend-ladder' });
    render(
      <DeskContext.Provider value={desk}>{view.draft ? <DraftLayout /> : <Layout />}</DeskContext.Provider>,
      this.stage.root,
    );
    return desk;
  }

  private attend(view: View, watched: boolean): void {
    const { desk } = this;
    if (!desk || this.stage.watching || !desk.living || view.story.ending) return;
    if (this.attendance.follow(view, watched)) desk.report.value = 'away';
    if (watched) this.answerChallenge();
    else if (desk.report.value === 'away') desk.report.value = null;
  }

  private answerChallenge(): void {
    const rival = awaitedRival.value;
    if (!rival) return;
    awaitedRival.value = null;
    this.stage.send({ type: 'bout', rival, seed: 0 });
  }

  private follow(desk: Desk, view: View): void {
    const before = desk.view.value;
    const lastSerial = before.log.at(-1)?.n ?? -1;
    const live = view.seconds - before.seconds <= LIVE_GAP_SECONDS && !document.hidden;
    const fresh = live ? view.log.filter(({ n }) => n > lastSerial) : [];
    desk.view.value = view;
    this.soundtrack.follow(view, desk.facing.value ? [] : fresh);
    if (fresh.length > 0) this.show(desk, fresh);
    if (this.stage.watching || !desk.living) return;
    this.herald.follow(view);
    endingOwed.value = view.story.ending !== null;
  }

  private show(desk: Desk, fresh: View['log']): void {
    const beat = desk.beat.value;
    const headlines = fresh.flatMap(({ entry }) => headlineOf(entry) || []);
    if (headlines.length > 0)
      desk.headlines.value = [...desk.headlines.value, ...headlines].slice(-MOST_HEADLINES);
    const acted = fresh.filter(({ entry }) => isActed(entry));
    desk.happenings.value = [...desk.happenings.value, ...acted.map((line) => ({ ...line, beat }))].slice(
      -MOST_HAPPENINGS[this.stage.setup.mode],
    );
    const told = gameOption(about, 'narrate') ? fresh : fresh.filter(({ entry }) => isNews(entry));
    const sentences = told.map(({ entry, n }) => narratePlainly(entry, desk.view.value.hero.name, n));
    if (told.length > 0) desk.announcement.value = joinSentences(sentences);
    const busy =
      desk.report.value !== null || document.querySelector('dialog[open]') !== null || this.stage.watching;
    if (!busy && fresh.some(({ entry }) => entry.type === 'death')) desk.report.value = 'death';
  }
}
