/** The start page's choices: a hero, and whatever feats and wins have unlocked. */
import type { JSX } from 'preact';
import { hasPlayed } from '../../../../kit/career.ts';
import type { SetupProps } from '../../../../kit/screen.ts';
import { Row } from '../../../../kit/widgets/option-row.tsx';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText } from '../../../../locales/generated/last-wave/tour.ts';
import type { JsonObject } from '../../../../sim/game.ts';
import type { ArenaId } from '../../content/arenas.ts';
import { HIGHEST_DANGER } from '../../content/dangers.ts';
import { LOOKS } from '../../content/heroes.ts';
import { ARENA_IDS, HAZARD_IDS, HERO_IDS, tables, WEAPON_IDS } from '../../content/tables.ts';
import { unlockId } from '../../content/unlocks.ts';
import { Glyph } from '../hud/glyphs.tsx';
import {
  anyArena,
  arenaOption,
  dangerOption,
  hazardOption,
  heroOption,
  lookOption,
  weaponOption,
} from './options.tsx';
import './panels.css';

const FEW_HEROES = 3;

export function SetupPanel(props: SetupProps): JSX.Element {
  const { setup, lifetime } = props;
  const change = (part: JsonObject): void => props.change({ ...setup, ...part });
  const hero = HERO_IDS.find((id) => id === setup.hero) ?? 'knight';
  const look = LOOKS.find((id) => id === setup.look) ?? 'classic';
  const ownWeapon = tables.heroes[hero].weapon;

  const hasWon = lifetime.unlocks.includes(unlockId.danger(1)) || (lifetime.counts.wins ?? 0) > 0;
  const heroes = HERO_IDS.map((id) => heroOption(id, id === hero ? look : 'classic', lifetime)).filter(
    ({ lock }) => hasPlayed(lifetime) || !lock,
  );
  const arenas = ARENA_IDS.map((id) => arenaOption(id, lifetime));
  const hasArenas = setup.mode === 'tour' && arenas.filter(({ lock }) => !lock).length > 1;
  const chooseArena = (arena: ArenaId | null): void => {
    const rest = Object.fromEntries(Object.entries(setup).filter(([key]) => key !== 'arena'));
    props.change(arena ? { ...rest, arena } : rest);
  };
  const dangers = Array.from({ length: HIGHEST_DANGER + 1 }, (_, level) => dangerOption(level, lifetime));
  const weapons = WEAPON_IDS.filter((id) => tables.cards[id].role !== 'support').map((id) =>
    weaponOption(id, hero, lifetime),
  );
  const hazards = HAZARD_IDS.map((id) => hazardOption(id, hero, lifetime));
  const looks = LOOKS.map((id) => lookOption(id, hero, lifetime));

  return (
    <>
      <Row
        name={text().hero}
        layout={heroes.length > FEW_HEROES ? 'wave-many' : ''}
        options={heroes}
        value={hero}
        choose={(id) => change({ hero: id, look: 'classic', weapon: null })}
      />
      {hasArenas && (
        <Row
          name={tourText().arena}
          layout="wave-places"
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
