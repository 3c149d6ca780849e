/** Each thing that the start page offers, with its face, its words and what locks it. */
import dice from 'game-icon:perspective-dice-six-faces-random';
import { heroWithArms } from '../../../../colosseum/cast/heroes.ts';
import { LIVERIES } from '../../../../colosseum/cast/liveries.ts';
import { joinSentences } from '../../../../kit/i18n.ts';
import { featLock } from '../../../../kit/widgets/feat.tsx';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import type { Option } from '../../../../kit/widgets/option-row.tsx';
import { cardsText } from '../../../../locales/generated/last-wave/cards.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText } from '../../../../locales/generated/last-wave/tour.ts';
import type { Progress } from '../../../../sim/game.ts';
import type { HazardId } from '../../content/arena.ts';
import type { ArenaId } from '../../content/arenas.ts';
import { career } from '../../content/career.ts';
import type { HeroId, LookId } from '../../content/heroes.ts';
import { HERO_IDS, tables } from '../../content/tables.ts';
import { DANGER_BY_LOOK, HAZARD_BY_HERO, unlockId } from '../../content/unlocks.ts';
import type { WeaponId } from '../../content/weapons.ts';
import { cardBlurb, dangerText, heroWords } from '../../text/cards.ts';
import { arenaWords, deedOf } from '../../text/tour.ts';
import { Emblem } from '../hud/emblem.tsx';
import { Glyph } from '../hud/glyphs.tsx';
import { Likeness } from '../hud/likeness.tsx';
import { ArenaPicture } from './arena-picture.tsx';

export function heroOption(id: HeroId, look: LookId, lifetime: Progress): Option<HeroId> {
  const { name, trait, blurb, drawback } = heroWords(id, tables);
  const { stats, weapon } = tables.heroes[id];
  const lock = featLock(career, `hero:${id}`, lifetime, deedOf);
  return {
    id,
    name,
    caption: trait,
    blurb: [blurb, ' ', <span class="wave-drawback">{drawback}</span>],
    lock: lock && [blurb, lock],
    face: [
      <Likeness name={id + look} build={heroWithArms(id, look)} />,
      name,
      <small>
        <Glyph name="heart" />
        {stats['max-hp']} · {cardsText().arms[weapon].name}
      </small>,
    ],
  };
}

export function arenaOption(id: ArenaId, lifetime: Progress): Option<ArenaId | null> {
  const { name, blurb } = arenaWords(id, tables);
  const lock = featLock(career, `arena:${id}`, lifetime, deedOf);
  return { id, name, blurb, lock: lock && [blurb, lock], face: [<ArenaPicture id={id} />, name] };
}

export function anyArena(): Option<null> {
  const { anyArena: name, anyArenaBlurb: blurb } = tourText();
  return { id: null, name, blurb, face: [<Icon path={dice} />, name] };
}

export function dangerOption(level: number, { unlocks }: Progress): Option<number> {
  const { name, rule } = dangerText(level, tables);
  const bonus = text().scoreBonus({ percent: Math.round(level * tables.scoring.perDanger * 100) });
  return {
    id: level,
    name: text().dangerLevel({ level, name }),
    face: <strong class="wave-danger">{level}</strong>,
    blurb: joinSentences([rule, level > 1 && text().andBelow, level > 0 && bonus]),
    lock: level > 0 && !unlocks.includes(unlockId.danger(level)) && text().winAt({ level: level - 1 }),
  };
}

export function weaponOption(id: WeaponId, hero: HeroId, { unlocks }: Progress): Option<WeaponId> {
  const isOpen = id === tables.heroes[hero].weapon || unlocks.includes(unlockId.weapon(id));
  return {
    id,
    name: cardsText().arms[id].name,
    face: <Emblem id={id} />,
    blurb: cardBlurb({ id }, tables),
    lock: !isOpen && text().winWith,
  };
}

export function hazardOption(id: HazardId, hero: HeroId, { unlocks }: Progress): Option<HazardId | null> {
  const { hazards, heroes } = contentText();
  const winner = HERO_IDS.find((each) => HAZARD_BY_HERO[each] === id) ?? hero;
  const bonus = text().scoreBonus({ percent: Math.round(tables.scoring.forAHazard * 100) });
  return {
    id,
    name: hazards[id].name,
    blurb: joinSentences([hazards[id].blurb, bonus]),
    lock: !unlocks.includes(unlockId.hazard(id)) && text().winAsAt({ hero: heroes[winner].name, level: 0 }),
  };
}

export function lookOption(id: LookId, hero: HeroId, { unlocks }: Progress): Option<LookId> {
  return {
    id,
    name: text().looks[id],
    face: (
      <i class="wave-livery" style={{ background: LIVERIES[id].cloth, borderColor: LIVERIES[id].trim }} />
    ),
    lock:
      id !== 'classic' &&
      !unlocks.includes(unlockId.look(hero, id)) &&
      text().winAsAt({ hero: contentText().heroes[hero].name, level: DANGER_BY_LOOK[id] }),
  };
}
