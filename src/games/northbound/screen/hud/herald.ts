/** Puts events into words, a few at a time. */
import { computed, signal } from '@preact/signals';
import { joinSentences, percent } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { raidsText } from '../../../../locales/generated/northbound/raids.ts';
import { screenText } from '../../../../locales/generated/northbound/screen.ts';
import { isIdOf, itemAt } from '../../../../sim/ids.ts';
import type { ZoneId } from '../../content/map.ts';
import { PHASE_IDS } from '../../content/raids.ts';
import type { Tables } from '../../content/tables.ts';
import { zoneAt, type Layout } from '../../protocol-map.ts';
import type { View } from '../../protocol-view.ts';
import type { Event } from '../../protocol.ts';
import { boonWords, traitWords } from '../../text/content.ts';
import type { GlyphId } from './glyphs.tsx';
import type { Names } from './names.ts';

export interface Notice {
  readonly glyph: GlyphId;
  readonly words: string;
  /** A notice with a second line is grave: it stays longer, and only the next grave one pushes it out. */
  readonly detail?: string;
}

const SECONDS = { plain: 3.5, grave: 9 };
const MOST = { plain: 2, grave: 1 };

function withMana(deed: string, mana: number): string {
  return mana > 0 ? raidsText().withMana({ deed, mana: Math.round(mana) }) : deed;
}

function noticeOf(
  event: Event,
  { seat, heroes, lesson, portals }: View,
  names: Names,
  tables: Tables,
): Notice | null {
  const text = screenText();
  // A bot's tag says only "Bot", in its colour, so its colour alone would name nobody.
  const nameOf = (other: number): string =>
    heroes[other]?.player === 'bot' && !names.given.peek()[other]
      ? text.botOf({ colour: names.of(other) })
      : names.of(other);
  const site = 'site' in event && event.site ? contentText().sites[event.site] : '';
  switch (event.type) {
    case 'portal-destroyed': {
      const left = event.enemyPortals;
      const [before, after] = [tables.resonance[left + 1], tables.resonance[left]];
      if (event.site === 'p3' || !before || !after) return { glyph: 'spent', words: text.fell({ site }) };
      const detail = text.weaker({
        from: left + 1,
        to: left,
        hp: percent(before.hp - after.hp),
        attack: percent(before.attack - after.attack),
      });
      return { glyph: 'spent', words: text.fell({ site }), detail };
    }
    case 'cleared':
      return event.site.startsWith('p')
        ? { glyph: 'enemy', words: text.shieldDown({ site }) }
        : { glyph: 'outpost', words: text.freed({ site }) };
    case 'built':
      return event.building === 'portal' ? { glyph: 'portal', words: text.rebuilt({ site }) } : null;
    case 'building-lost': {
      // The verdict tells of the core.
      if (event.building === 'core') return null;
      const words = text.lost({ building: contentText().buildings[event.building].name, site });
      return { glyph: 'ruined', words, ...(event.building === 'portal' && { detail: text.networkCut }) };
    }
    case 'alarm':
      return { glyph: event.alarm === 'attacked' ? 'alarm' : 'scout', words: text[event.alarm]({ site }) };
    case 'pinged':
      return {
        glyph: event.kind,
        words: text.pinged({ name: nameOf(event.seat), ping: contentText().pings[event.kind], site }),
      };
    case 'travel-cut':
      // The first steps of the tutorial lead through P0, long before it speaks of portals.
      if (lesson && portals[event.to].state === 'enemy') return null;
      return event.seat === seat
        ? { glyph: 'ruined', words: text.wayCut({ site: contentText().sites[event.to] }) }
        : null;
    case 'short-of-mana':
      return event.seat === seat ? { glyph: 'mana', words: text.shortOfMana } : null;
    case 'hero-fell': {
      const words = heroes[event.seat]?.raised === null ? text.heroFell : text.raiseHow;
      return event.seat === seat ? null : { glyph: 'heart', words: words({ name: nameOf(event.seat) }) };
    }
    case 'hero-raised':
      return {
        glyph: 'heart',
        words: text.raised({ by: nameOf(event.by), name: nameOf(event.seat) }),
      };
    case 'boon-taken': {
      const taking = { name: nameOf(event.seat), boon: boonWords(event.boon, tables).name };
      return event.seat === seat ? null : { glyph: 'rich', words: text.tookBoon(taking) };
    }
    case 'raid-ended': {
      // A razed target is told of as a building lost.
      if (event.end === 'razed') return null;
      const deed = raidsText().ends[event.end];
      return { glyph: 'horn', words: withMana(deed, event.mana) };
    }
    case 'phase-began': {
      const { name } = contentText().phases[event.phase];
      const phase = raidsText().phase({ number: PHASE_IDS.indexOf(event.phase) + 1, name });
      return { glyph: 'enemy', words: withMana(phase, event.mana) };
    }
    case 'late-began':
      return { glyph: 'alarm', words: raidsText().late, detail: raidsText().lateBegan };
    case 'wave-cleared':
      return { glyph: 'defend', words: text.waveCleared({ wave: event.wave }) };
    default:
      return null;
  }
}

/** It is asked again when the language changes. */
type Telling = () => Notice | null;

export class Herald {
  private readonly posted = signal<readonly { tell: Telling; isGrave: boolean; until: number }[]>([]);
  readonly notices = computed(() => this.posted.value.flatMap(({ tell }) => tell() ?? []));
  private now = 0;
  private readonly visited = new Set<ZoneId>();

  constructor(
    private readonly names: Names,
    private readonly tables: Tables,
    private readonly layout: Layout,
  ) {}

  hear(events: readonly Event[], view: View): void {
    const { seat, heroes } = view;
    for (const event of events) this.post(() => noticeOf(event, view, this.names, this.tables));
    const zone = zoneAt(this.tables, itemAt(heroes, seat).y);
    if (this.visited.size > 0 && !this.visited.has(zone)) this.welcome(zone, view);
    this.visited.add(zone);
  }

  advance(elapsedSeconds: number): void {
    this.now += elapsedSeconds;
    const lasting = this.posted.peek().filter(({ until }) => until > this.now);
    if (lasting.length < this.posted.peek().length) this.posted.value = lasting;
  }

  /** Names a zone as the hero first enters it, and tells of its portal's trait or its rich crystal. */
  private welcome(zone: ZoneId, { portals, sites }: View): void {
    const stretch = this.layout.stretches.find((each) => each.zone === zone);
    this.post(() => ({
      glyph: 'hero',
      words: stretch ? contentText().stretches[stretch.id] : contentText().zones[zone],
    }));
    for (const { id, kind, richness } of this.layout.all.filter((site) => site.zone === zone)) {
      const trait = isIdOf(portals, id) && portals[id].state === 'enemy' && portals[id].trait;
      if (trait)
        this.post(() => {
          const { name, blurb, advice } = traitWords(trait, this.tables);
          const words = screenText().portalWith({ site: contentText().sites[id], trait: name });
          return { glyph: trait, words, detail: joinSentences([blurb, advice]) };
        });
      else if (kind === 'crystal' && richness > 1 && !sites[id].building)
        this.post(() => ({ glyph: 'rich', words: screenText().richCrystal({ more: richness - 1 }) }));
    }
  }

  private post(tell: Telling): void {
    const notice = tell();
    if (!notice) return;
    const isGrave = notice.detail !== undefined;
    const others = this.posted.peek().filter((other) => other.tell()?.words !== notice.words);
    const all = [...others, { tell, isGrave, until: this.now + SECONDS[isGrave ? 'grave' : 'plain'] }];
    this.posted.value = [
      ...all.filter((each) => each.isGrave).slice(-MOST.grave),
      ...all.filter((each) => !each.isGrave).slice(-MOST.plain),
    ];
  }
}
