/** Zombie World in the Hall of Fame. The counters come from `rules/report.ts`. */
import {
  best,
  listAchievements,
  listStatistics,
  tally,
  total,
  variety,
  type Goal,
  type Measure,
} from '../../kit/honour-tables.ts';
import type { CodexEntry, Honours } from '../../kit/honours.ts';
import { figurePicture, iconPicture } from '../../kit/square-pictures.ts';
import { contentText } from '../../locales/generated/zombie-world/content.ts';
import { honoursText } from '../../locales/generated/zombie-world/honours.ts';
import { siegeText } from '../../locales/generated/zombie-world/siege.ts';
import { upgradesText } from '../../locales/generated/zombie-world/upgrades.ts';
import { fillFromRow } from '../../locales/message.ts';
import type { Progress } from '../../sim/game.ts';
import { idsOf, isIdOf, itemAt } from '../../sim/ids.ts';
import { about } from './about.ts';
import { BOSS_IDS, CONDITION_IDS, FIELD_IDS, PART_IDS, SURVIVOR_IDS, tables } from './content/tables.ts';
import { BRASS } from './screen/art/palette.ts';
import { paintItem } from './screen/art/items.ts';
import { bakeFigure } from './screen/art/props.ts';
import { AT_REST, posed } from './screen/art/puppet.ts';
import { UPGRADE_ICONS as UPGRADE, WAVE_ICONS as WAVE } from './screen/hud/icons.ts';
import { CONDITION_ICONS, PART_ICONS, SIEGE_ICONS as SIEGE } from './screen/looks/siege-icons.ts';
import { WEAPON_LOOKS as WEAPON } from './screen/looks/weapons.ts';
import { ZOMBIE_LOOKS } from './screen/looks/zombies.ts';
import { FACE_PAINTERS } from './screen/portraits.ts';
import { conditionWords, partWords, survivorWords, weaknessOf } from './words.ts';

const ZOMBIES = idsOf(tables.zombies);
/** Field Guide was earned with these, and stays earned. */
const CLASSIC_ZOMBIES = ZOMBIES.filter((id) => id === 'big-one' || !isIdOf(tables.bosses, id));
const ITEMS = idsOf(tables.items);
const UPGRADES = idsOf(UPGRADE);

const known =
  (kind: string): Measure =>
  ({ unlocks }) =>
    unlocks.filter((id) => id.startsWith(`${kind}:`)).length;

const GOALS = {
  'first-watch': [WEAPON.pistol.icon, total('kills'), 25],
  'clean-sweep': [UPGRADE['bad-blood'], total('kills'), 1000],
  'last-census': [UPGRADE['powder-bolts'], total('kills'), 10_000],
  'see-the-dawn': [WAVE.dawn, best('day'), 2],
  'long-week': [WAVE.day, best('day'), 7],
  'old-guard': [WAVE.sunset, best('day'), 12],
  fortress: [UPGRADE['wall-spikes'], best('day:fortify'), 8],
  'not-one-step': [UPGRADE['barbed-wire'], best('unbreachedDays'), 3],
  bricklayer: [UPGRADE.masons, total('rebuilds'), 10],
  'night-owl': [WAVE.night, total('nightKills'), 500],
  'giant-killer': [WAVE.midnight, total('killed:big-one'), 1],
  'big-game': [UPGRADE['stopping-power'], total('killed:big-one'), 25],
  'gold-rush': [UPGRADE.flares, total('goldenKills'), 50],
  'in-the-groove': [UPGRADE['steady-nerves'], best('combo'), 15],
  'never-miss': [UPGRADE.deadeye, best('combo'), 50],
  'single-file': [WEAPON.sniper.icon, best('pierce'), 4],
  fletcher: [WEAPON.bow.icon, total('killed-with:bow'), 200],
  windlass: [WEAPON.crossbow.icon, total('killed-with:crossbow'), 200],
  'lead-rain': [WEAPON['machine-gun'].icon, total('killed-with:machine-gun'), 500],
  'full-arsenal': [UPGRADE.volley, variety('killed-with', idsOf(WEAPON), 25), idsOf(WEAPON).length],
  'quick-hands': [UPGRADE['last-word'], total('reloads'), 500],
  'running-hot': [UPGRADE['steam-vent'], total('overheats'), 10],
  'deep-pockets': [UPGRADE.scavenger, variety('took', ITEMS), ITEMS.length],
  'field-guide': [UPGRADE['storm-coil'], variety('killed', CLASSIC_ZOMBIES), CLASSIC_ZOMBIES.length],
  tinkerer: [UPGRADE.sentry, known('upgrade'), 15],
  'top-of-the-class': [UPGRADE.ricochet, best('lessons'), idsOf(WEAPON).length],
  'first-light': [WAVE.dawn, total('nightsHeld'), 1],
  airlift: [SIEGE.rescue, total('rescues'), 1],
  'full-flight': [SIEGE.rescue, best('survivorsRescued'), tables.crew.most],
  'any-ground': [SIEGE.tower, variety('rescued-on', FIELD_IDS), FIELD_IDS.length],
  'roll-call': [SIEGE.search, known('survivor'), SURVIVOR_IDS.length],
  gunsmith: [SIEGE.repair, known('part'), PART_IDS.length],
  'all-weathers': [CONDITION_ICONS.rain, known('condition'), CONDITION_IDS.length],
  'trophy-wall': [SIEGE.boss, variety('killed', BOSS_IDS), BOSS_IDS.length],
  'bring-them-on': [SIEGE.call, total('calls'), 25],
} satisfies Record<string, Goal>;

const STATISTICS = {
  kills: total('kills'),
  bosses: total('killed:big-one'),
  days: total('days'),
  day: best('day'),
  combo: best('combo'),
  items: total('items'),
  reloads: total('reloads'),
  nights: total('nightsHeld'),
  rescues: total('rescues'),
};

function horde({ counts }: Progress): CodexEntry[] {
  return ZOMBIES.map((id) => ({
    id,
    name: contentText().zombies[id].name,
    blurb:
      contentText().zombies[id].blurb +
      (isIdOf(tables.bosses, id) ? ` ${siegeText().inSiege({ weakness: weaknessOf(id, tables) })}` : ''),
    ...tally('slain', counts[`killed:${id}`]),
    picture: figurePicture((density) =>
      bakeFigure(density, (pen) =>
        posed(pen, itemAt(ZOMBIE_LOOKS[id].puppets, 0), AT_REST, (part) => part.draw(pen)),
      ),
    ),
  }));
}

function drops({ counts }: Progress): CodexEntry[] {
  return ITEMS.map((id) => ({
    id,
    name: contentText().items[id].name,
    blurb: fillFromRow(contentText().items, tables.items, id, 'effect'),
    ...tally('taken', counts[`took:${id}`]),
    picture: (pen, side) => paintItem(pen, id, side / 2, side / 2, side * 0.8),
  }));
}

function upgrades({ unlocks }: Progress): CodexEntry[] {
  return UPGRADES.map((id) => ({
    id,
    name: upgradesText()[id].name,
    blurb: fillFromRow(upgradesText(), tables.upgrades, id, 'effect'),
    known: unlocks.includes(`upgrade:${id}`),
    picture: iconPicture(UPGRADE[id], BRASS),
  }));
}

function survivors({ unlocks }: Progress): CodexEntry[] {
  return SURVIVOR_IDS.map((id) => {
    const { name, role, blurb } = survivorWords(id, tables);
    return {
      id,
      name: `${name} · ${role}`,
      blurb,
      known: unlocks.includes(`survivor:${id}`),
      picture: FACE_PAINTERS[id],
    };
  });
}

function parts({ unlocks }: Progress): CodexEntry[] {
  return PART_IDS.map((id) => ({
    id,
    ...partWords(id, tables),
    note: contentText().weapons[tables.parts[id].gun].name,
    known: unlocks.includes(`part:${id}`),
    picture: iconPicture(PART_ICONS[id], BRASS),
  }));
}

function conditions({ unlocks }: Progress): CodexEntry[] {
  return CONDITION_IDS.map((id) => ({
    id,
    ...conditionWords(id, tables),
    known: unlocks.includes(`condition:${id}`),
    picture: iconPicture(CONDITION_ICONS[id], BRASS),
  }));
}

export const honours: Honours = {
  achievements: (lifetime) => listAchievements(GOALS, honoursText().achievements, lifetime),
  statistics: (lifetime) => listStatistics(STATISTICS, honoursText().statistics, lifetime),
  codex: (lifetime) => [
    { name: honoursText().shelves.horde, entries: horde(lifetime) },
    { name: honoursText().shelves.drops, entries: drops(lifetime) },
    { name: honoursText().shelves.upgrades, entries: upgrades(lifetime) },
    { name: honoursText().shelves.survivors, entries: survivors(lifetime) },
    { name: honoursText().shelves.parts, entries: parts(lifetime) },
    { name: honoursText().shelves.conditions, entries: conditions(lifetime) },
  ],
  chapter: (marks) => ({ name: about.standing(marks), boss: Boolean(marks.boss) }),
};
