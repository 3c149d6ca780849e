/** The Last Wave's shelves in the codex. An entry is known once the player has met it. */
import { BRIGHT, CREAM, SUNLIGHT } from '../../colosseum/cast/palette.ts';
import { tally } from '../../kit/honour-tables.ts';
import type { CodexEntry, CodexShelf } from '../../kit/honours.ts';
import { joinSentences } from '../../kit/i18n.ts';
import { modelPicture } from '../../kit/model-pictures.ts';
import { iconPicture } from '../../kit/square-pictures.ts';
import { contentText } from '../../locales/generated/last-wave/content.ts';
import { honoursText } from '../../locales/generated/last-wave/honours.ts';
import { openTo } from '../../sim/career.ts';
import type { Progress } from '../../sim/game.ts';
import { isIdOf } from '../../sim/ids.ts';
import { career } from './content/career.ts';
import type { EnemyId } from './content/enemies.ts';
import {
  ARENA_IDS,
  DEMAND_IDS,
  ENEMY_IDS,
  EVOLUTION_IDS,
  HERO_IDS,
  RELIC_IDS,
  STAT_IDS,
  tables,
  WEAPON_IDS,
} from './content/tables.ts';
import { heroPicture, relicPicture } from './pictures.ts';
import type { CardFace } from './protocol.ts';
import { FAVOUR } from './screen/arena/favour-colours.ts';
import { arenaPictures, gatePictures } from './screen/arena/pictures.ts';
import { ICONS } from './screen/hud/emblem.tsx';
import { ENEMY_LOOKS } from './screen/looks/enemies.ts';
import { DEMAND_ICONS } from './screen/looks/tour-icons.ts';
import { cardBlurb, cardName, heroWords } from './text/cards.ts';
import { relicWords } from './text/perks.ts';
import { arenaWords, demandWords } from './text/tour.ts';

function foes(ids: readonly EnemyId[], { counts }: Progress): CodexEntry[] {
  const { enemies, weaknesses } = contentText();
  return ids.map((id) => ({
    id,
    name: enemies[id].name,
    blurb: joinSentences([enemies[id].blurb, isIdOf(weaknesses, id) && weaknesses[id]]),
    ...tally('slain', counts[`kills:${id}`]),
    picture: modelPicture(ENEMY_LOOKS[id].likeness ?? ENEMY_LOOKS[id].build, { yaw: 0.45, gait: 0.4 }),
  }));
}

function cards(ids: readonly CardFace['id'][], colour: string, { counts, bests }: Progress): CodexEntry[] {
  return ids.map((id) => {
    const { known, note } = tally('taken', counts[`picked:${id}`] ?? counts[`evolved:${id}`]);
    return {
      ...{ id, name: cardName({ id }), blurb: cardBlurb({ id }, tables), note },
      // A hero's own weapon is carried without being picked.
      known: known || `level:${id}` in bests,
      picture: iconPicture(ICONS[id], colour),
    };
  });
}

const wavesNote = (id: string, { counts }: Progress): string =>
  honoursText().wavesCleared({ count: counts[`waves:${id}`] ?? 0 });

function heroes(lifetime: Progress): CodexEntry[] {
  return HERO_IDS.map((id) => {
    const { name, blurb, drawback } = heroWords(id, tables);
    const known = openTo(career, lifetime)(`hero:${id}`);
    return {
      id: `hero:${id}`,
      name,
      blurb: joinSentences([blurb, drawback]),
      known,
      note: wavesNote(id, lifetime),
      picture: heroPicture(id),
    };
  });
}

function relics({ counts }: Progress): CodexEntry[] {
  return RELIC_IDS.map((id) => {
    const { name, blurb } = relicWords(id, tables);
    return { id, name, blurb, ...tally('taken', counts[`relic:${id}`]), picture: relicPicture(id) };
  });
}

function arenas(lifetime: Progress): CodexEntry[] {
  return ARENA_IDS.map((id) => {
    const known = `waves:${id}` in lifetime.counts;
    const picture = (known ? arenaPictures : gatePictures)[id];
    return { id, ...arenaWords(id, tables), known, note: wavesNote(id, lifetime), picture };
  });
}

function demands({ counts }: Progress): CodexEntry[] {
  return DEMAND_IDS.map((id) => {
    const count = counts[`demands:${id}`] ?? 0;
    const picture = iconPicture(DEMAND_ICONS[id], FAVOUR);
    return {
      id,
      ...demandWords(id, tables),
      known: count > 0,
      note: honoursText().timesMet({ count }),
      picture,
    };
  });
}

export function codex(lifetime: Progress): CodexShelf[] {
  const { shelves } = honoursText();
  const leaders = ENEMY_IDS.filter((id) => tables.enemies[id].rank === 'boss');
  const followers = ENEMY_IDS.filter((id) => !leaders.includes(id));
  return [
    { name: shelves.foes, entries: foes(followers, lifetime) },
    { name: shelves.leaders, entries: foes(leaders, lifetime) },
    { name: shelves.heroes, entries: heroes(lifetime) },
    { name: shelves.weapons, entries: cards(WEAPON_IDS, BRIGHT, lifetime) },
    { name: shelves.evolutions, entries: cards(EVOLUTION_IDS, SUNLIGHT, lifetime) },
    { name: shelves.boons, entries: cards(STAT_IDS, CREAM, lifetime) },
    { name: shelves.relics, entries: relics(lifetime) },
    { name: shelves.arenas, entries: arenas(lifetime) },
    { name: shelves.demands, entries: demands(lifetime) },
  ];
}
