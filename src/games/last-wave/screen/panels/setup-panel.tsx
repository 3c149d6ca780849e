/** The start page's choices: a hero, and whatever feats and wins have unlocked. */
import dice from 'game-icon:perspective-dice-six-faces-random';
import type { JSX } from 'preact';
import { heroWithArms } from '../../../../colosseum/cast/heroes.ts';
import { LIVERIES } from '../../../../colosseum/cast/liveries.ts';
import { FeatMeter } from '../../../../kit/widgets/feat.tsx';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { Row, type Option } from '../../../../kit/widgets/option-row.tsx';
import { cardsText } from '../../../../locales/generated/last-wave/cards.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText } from '../../../../locales/generated/last-wave/tour.ts';
import { openTo, reachedOf } from '../../../../sim/career.ts';
import type { JsonObject, Progress } from '../../../../sim/game.ts';
import type { ArenaId } from '../../content/arenas.ts';
import { career } from '../../content/career.ts';
import { HIGHEST_DANGER } from '../../content/dangers.ts';
import { LOOKS, type HeroId, type LookId } from '../../content/heroes.ts';
import { ARENA_IDS, HAZARD_IDS, HERO_IDS, tables, WEAPON_IDS } from '../../content/tables.ts';
import { DANGER_BY_LOOK, HAZARD_BY_HERO, unlockId } from '../../content/unlocks.ts';
import { cardBlurb, dangerText, heroWords } from '../../text/cards.ts';
import { arenaWords, deedOf } from '../../text/tour.ts';
import { Emblem } from '../hud/emblem.tsx';
import { Glyph } from '../hud/glyphs.tsx';
import { Likeness } from '../hud/likeness.tsx';
import { ArenaPicture } from './arena-picture.tsx';
import './panels.css';

const FEW_HEROES = 3;

/** The feat that stands in the way, while one does. */
function featLock(unlock: string, lifetime: Progress): JSX.Element | null {
  const feat = career.feats[unlock];
  if (!feat || openTo(career, lifetime)(unlock)) return null;
  return <FeatMeter deed={deedOf(feat)} reached={reachedOf(feat, lifetime)} goal={feat.goal} />;
}

function heroOption(id: HeroId, look: LookId, lifetime: Progress): Option<HeroId> {
  const { name, trait, blurb, drawback } = heroWords(id, tables);
  const { stats, weapon } = tables.heroes[id];
  const lock = featLock(`hero:${id}`, lifetime);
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

function arenaOption(id: ArenaId, lifetime: Progress): Option<ArenaId | null> {
  const { name, blurb } = arenaWords(id, tables);
  const lock = featLock(`arena:${id}`, lifetime);
  return { id, name, blurb, lock: lock && [blurb, lock], face: [<ArenaPicture id={id} />, name] };
}

function anyArena(): Option<null> {
  const { anyArena: name, anyArenaBlurb: blurb } = tourText();
  return { id: null, name, blurb, face: [<Icon path={dice} />, name] };
}

function dangerOption(level: number, open: boolean): Option<number> {
  const { name, rule } = dangerText(level, tables);
  const bonus = text().scoreBonus({ percent: Math.round(level * tables.scoring.perDanger * 100) });
  return {
    id: level,
    name: `${text().dangerLevel({ level })}: ${name}`,
    face: <strong>{level}</strong>,
    blurb: [rule, level > 1 && text().andBelow, level > 0 && bonus].filter(Boolean).join(' '),
    lock: !open && text().winAt({ level: level - 1 }),
  };
}

export function SetupPanel(props: {
  setup: JsonObject;
  lifetime: Progress;
  change(setup: JsonObject): void;
}): JSX.Element {
  const { setup, lifetime } = props;
  const has = (unlock: string): boolean => lifetime.unlocks.includes(unlock);
  const change = (part: JsonObject): void => props.change({ ...setup, ...part });
  const hero = HERO_IDS.find((id) => id === setup.hero) ?? 'knight';
  const look = LOOKS.find((id) => id === setup.look) ?? 'classic';
  const ownWeapon = tables.heroes[hero].weapon;

  // A newcomer is shown no locked thing.
  const hasPlayed = Object.keys(lifetime.counts).length > 0;
  const hasWon = has(unlockId.danger(1)) || (lifetime.counts.wins ?? 0) > 0;
  const heroes = HERO_IDS.map((id) => heroOption(id, id === hero ? look : 'classic', lifetime)).filter(
    ({ lock }) => hasPlayed || !lock,
  );
  const arenas = ARENA_IDS.map((id) => arenaOption(id, lifetime));
  const hasArenas = setup.mode === 'tour' && arenas.filter(({ lock }) => !lock).length > 1;
  const chooseArena = (arena: ArenaId | null): void => {
    const rest = Object.fromEntries(Object.entries(setup).filter(([key]) => key !== 'arena'));
    props.change(arena ? { ...rest, arena } : rest);
  };
  const dangers = Array.from({ length: HIGHEST_DANGER + 1 }, (_, level) =>
    dangerOption(level, level === 0 || has(unlockId.danger(level))),
  );
  const weapons = WEAPON_IDS.filter((id) => tables.cards[id].role !== 'support').map((id) => ({
    id,
    name: cardsText().arms[id].name,
    face: <Emblem id={id} />,
    blurb: cardBlurb({ id }, tables),
    lock: id !== ownWeapon && !has(unlockId.weapon(id)) && text().winWith,
  }));
  const hazards = HAZARD_IDS.map((id) => {
    const winner = HERO_IDS.find((each) => HAZARD_BY_HERO[each] === id) ?? hero;
    const blurb = `${contentText().hazards[id].blurb} ${text().scoreBonus({ percent: Math.round(tables.scoring.forAHazard * 100) })}`;
    const lock =
      !has(unlockId.hazard(id)) && text().winAsAt({ hero: contentText().heroes[winner].name, level: 0 });
    return { id, name: contentText().hazards[id].name, blurb, lock };
  });
  const looks = LOOKS.map((id) => ({
    id,
    name: text().looks[id],
    face: <i style={{ background: LIVERIES[id].cloth, borderColor: LIVERIES[id].trim }} />,
    lock:
      id !== 'classic' &&
      !has(unlockId.look(hero, id)) &&
      text().winAsAt({ hero: contentText().heroes[hero].name, level: DANGER_BY_LOOK[id] }),
  }));

  return (
    <>
      <Row
        name={text().hero}
        layout={heroes.length > FEW_HEROES ? 'many' : ''}
        options={heroes}
        value={hero}
        choose={(id) => change({ hero: id, look: 'classic', weapon: null })}
      />
      {hasArenas && (
        <Row
          name={tourText().arena}
          layout="places"
          options={[anyArena(), ...arenas]}
          value={ARENA_IDS.find((id) => id === setup.arena) ?? null}
          choose={chooseArena}
        />
      )}
      {hasWon && (
        <Row
          name={text().danger}
          options={dangers}
          value={Number(setup.danger ?? 0)}
          choose={(danger) => change({ danger })}
        />
      )}
      {hasWon && (
        <details class="wave-extras">
          <summary>
            {[text().startingWeapon, text().hazard, text().look].join(' · ')}
            <Glyph name="arrow" />
          </summary>
          <Row
            name={text().startingWeapon}
            options={weapons}
            value={WEAPON_IDS.find((id) => id === setup.weapon) ?? ownWeapon}
            choose={(id) => change({ weapon: id === ownWeapon ? null : id })}
          />
          <Row
            name={text().hazard}
            options={[{ id: null, name: text().none }, ...hazards]}
            value={HAZARD_IDS.find((id) => id === setup.hazard) ?? null}
            choose={(hazard) => change({ hazard })}
          />
          <Row name={text().look} options={looks} value={look} choose={(id) => change({ look: id })} />
        </details>
      )}
    </>
  );
}
