/** Puts cards, heroes and dangers into words. Every figure is read from the tables. */
import { joinSentences } from '../../../kit/i18n.ts';
import { cardsText } from '../../../locales/generated/last-wave/cards.ts';
import { contentText } from '../../../locales/generated/last-wave/content.ts';
import { screenText } from '../../../locales/generated/last-wave/screen.ts';
import { fillFromRow } from '../../../locales/message.ts';
import { byId, isIdOf } from '../../../sim/ids.ts';
import type { HeroId } from '../content/heroes.ts';
import type { StatId } from '../content/stats.ts';
import { ARM_IDS, DANGER_IDS, STAT_IDS, type Tables } from '../content/tables.ts';
import type { CardFace, Change } from '../protocol.ts';

export function cardName({ id }: Pick<CardFace, 'id'>): string {
  const { arms, stats, boons } = cardsText();
  return { ...arms, ...stats, ...boons }[id].name;
}

const NO_FIGURES = byId([...ARM_IDS, ...STAT_IDS], () => ({}));

/** A weapon's blurb can name any figure of its row in `arts`. */
export function cardBlurb({ id }: Pick<CardFace, 'id'>, { arts, body, offers }: Tables): string {
  const { arms, stats, boons } = cardsText();
  const sanctuary = { slow: 1 - arts.sanctuary.slowFactor };
  const rows = {
    ...NO_FIGURES,
    ...arts,
    sanctuary,
    armour: body,
    'life-steal': body,
    feast: offers,
    purse: offers,
  };
  return fillFromRow({ ...arms, ...stats, ...boons }, rows, id, 'blurb');
}

const rounded = (value: number, digits = 1): string => String(Number(value.toFixed(digits)));
const percent = (share: number): string => `${rounded(share * 100)}%`;
const whole = (value: number): string => rounded(value, 0);
const extra = (value: number): string => `+${whole(value)}`;
const metres = (value: number): string => cardsText().units.metres({ value: rounded(value) });
const seconds = (value: number): string => cardsText().units.seconds({ value: rounded(value, 2) });
const perSecond = (value: string): string => cardsText().units.perSecond({ value });

const STAT_FORMATS: Record<StatId, (value: number) => string> = {
  damage: percent,
  'attack-speed': percent,
  area: percent,
  range: percent,
  projectiles: extra,
  pierce: extra,
  'critical-chance': percent,
  'critical-damage': percent,
  'knock-back': percent,
  'max-hp': whole,
  regeneration: (value) => perSecond(rounded(value)),
  armour: whole,
  'life-steal': percent,
  thorns: whole,
  'move-speed': (value) => perSecond(metres(value)),
  'dodge-cooldown': seconds,
  magnet: metres,
  luck: percent,
};

const FIGURE_FORMATS: Record<
  Exclude<Change['figure'], StatId> | 'damage' | 'pierce',
  (value: number) => string
> = {
  damage: whole,
  cooldownSeconds: seconds,
  count: whole,
  rangeMetres: metres,
  areaMetres: metres,
  pierce: whole,
  knockBack: metres,
  lastsSeconds: seconds,
  hp: whole,
  gold: whole,
};

export function statValue(id: StatId, value: number): string {
  return STAT_FORMATS[id](value);
}

export function changeLine({ of, figure, before, after }: Change): {
  label: string;
  before: string | null;
  after: string;
} {
  const formats =
    of === 'weapon' ? { ...STAT_FORMATS, ...FIGURE_FORMATS } : { ...FIGURE_FORMATS, ...STAT_FORMATS };
  const format = formats[figure];
  const { figures, stats } = cardsText();
  const label = isIdOf(figures, figure) ? figures[figure] : stats[figure].name;
  return { label, before: before === null ? null : format(before), after: format(after) };
}

export function heroWords(
  id: HeroId,
  { traits }: Tables,
): Record<'name' | 'trait' | 'blurb' | 'drawback', string> {
  const { heroes } = contentText();
  const rows = { ...traits, murmillo: { stopped: 1 - traits.murmillo.takenFactor } };
  return {
    name: heroes[id].name,
    trait: heroes[id].trait,
    blurb: fillFromRow(heroes, rows, id, 'blurb'),
    drawback: fillFromRow(heroes, rows, id, 'drawback'),
  };
}

/** The rule that this level adds to those below it. */
export function dangerText(level: number, { dangers, horde }: Tables): { name: string; rule: string } {
  const text = screenText();
  const id = DANGER_IDS.find((each) => dangers[each].from === level) ?? 'none';
  const rows = { ...dangers, none: {}, famine: { dearer: dangers.famine.priceFactor - 1 } };
  const rule = fillFromRow(text.dangers, rows, id, 'rule');
  return {
    name: text.dangers[id].name,
    rule: joinSentences([rule, level > 0 && text.harderBlows({ more: horde.blowPerDanger * level })]),
  };
}
