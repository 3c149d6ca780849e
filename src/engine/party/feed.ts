/** The stream of reports to one guest. Each is a difference from the newest that the guest has confirmed. */
import * as v from 'valibot';
import type { Message } from '../../sim/game.ts';
import { ByteReader, damaged } from './bytes.ts';
import { DeltaReader, DeltaWriter } from './delta.ts';
import { serverReportSchema, type ServerReport } from './messages.ts';
import { Rows } from './rows.ts';

const MOST_UNCONFIRMED = 32;
const MOST_NEWS = 48;
const MOST_EFFECTS = 24;

interface Revision {
  serial: number;
  report: unknown;
  rows: Rows;
}

function blankRevision(rowLength: number): Revision {
  return { serial: 0, report: undefined, rows: Rows.of([], rowLength) };
}

export class FeedWriter {
  private readonly writer = new DeltaWriter();
  private serial = 0;
  /** `words` and `news` count all that the revision and those before it have carried. */
  private base: Revision & { words: number; news: number };
  private unconfirmed: FeedWriter['base'][] = [];
  /** An event with a place is only an effect, and goes once. The others are news, and go until they arrive. */
  private effects: Message[] = [];
  private news: Message[] = [];
  private newsCount = 0;

  constructor(private readonly rowLength: number) {
    this.base = { ...blankRevision(rowLength), words: 0, news: 0 };
  }

  report(events: readonly Message[]): void {
    for (const event of events) {
      if ('x' in event) this.effects.push(event);
      else {
        this.news.push(event);
        this.newsCount++;
      }
    }
    this.effects = this.effects.slice(-MOST_EFFECTS);
    this.news = this.news.slice(-MOST_NEWS);
  }

  confirm(serial: number): void {
    this.base = this.unconfirmed.find((revision) => revision.serial === serial) ?? this.base;
    this.unconfirmed = this.unconfirmed.filter((revision) => revision.serial > this.base.serial);
    this.news = this.news.slice(Math.max(0, this.news.length - (this.newsCount - this.base.news)));
  }

  /** The report is kept, to compare later ones with: nothing in it may change afterwards. */
  write(report: ServerReport, entities: ArrayLike<number>): Uint8Array {
    const { writer, base } = this;
    const rows = Rows.of(entities, this.rowLength);
    writer.body.count(++this.serial);
    writer.body.count(base.serial);
    writer.value(report, base.report);
    base.rows.writeNext(writer.body, rows);
    writer.body.count(this.newsCount - this.news.length);
    writer.value(this.news);
    writer.value(this.effects.splice(0));
    this.unconfirmed.push({
      serial: this.serial,
      report,
      rows,
      words: writer.wordCount,
      news: this.newsCount,
    });
    if (this.unconfirmed.length > MOST_UNCONFIRMED) this.unconfirmed.shift();
    return writer.packet(base.words);
  }
}

export interface Delivery {
  report: ServerReport;
  rows: Rows;
  /** Those that no earlier delivery held. */
  events: Message[];
}

const eventsSchema = v.array(v.looseObject({ type: v.string() }));

export class FeedReader {
  private revisions: Revision[];
  private words: readonly string[] = [];
  private newsCount = 0;

  constructor(rowLength: number) {
    this.revisions = [blankRevision(rowLength)];
  }

  get serial(): number {
    return this.revisions.at(-1)?.serial ?? 0;
  }

  /** Null for a packet that is no newer than the last. Throws a `Refusal`, with nothing changed, if damaged. */
  read(bytes: Uint8Array): Delivery | null {
    const reader = new DeltaReader(new ByteReader(bytes), this.words);
    const serial = reader.body.count();
    const baseSerial = reader.body.count();
    const base = this.revisions.find((revision) => revision.serial === baseSerial);
    if (serial <= this.serial || !base) return null;
    const report = reader.value(base.report);
    const rows = base.rows.readNext(reader.body);
    const firstNews = reader.body.count();
    const [news, effects] = [reader.value(), reader.value()];
    if (!v.is(serverReportSchema, report) || !v.is(eventsSchema, news) || !v.is(eventsSchema, effects))
      return damaged();

    const events = [...effects, ...news.slice(Math.max(0, this.newsCount - firstNews))];
    this.newsCount = firstNews + news.length;
    this.words = reader.vocabulary;
    // The host never goes back to an older base, and can only move to one that it still holds.
    const candidates = this.revisions
      .filter((revision) => revision.serial > baseSerial)
      .slice(-MOST_UNCONFIRMED);
    this.revisions = [base, ...candidates, { serial, report, rows }];
    return { report, rows, events };
  }
}
