/** The start page's choices: a hero, difficulty, bot allies and a tuning file. */
import type { JSX } from 'preact';
import type { SetupProps } from '../../../../kit/screen.ts';
import { Choice } from '../../../../kit/widgets/controls.tsx';
import { featLock } from '../../../../kit/widgets/feat.tsx';
import { Likeness } from '../../../../kit/widgets/likeness.tsx';
import { Row, type Option } from '../../../../kit/widgets/option-row.tsx';
import { aboutText } from '../../../../locales/generated/northbound/about.ts';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import type { JsonObject, Progress } from '../../../../sim/game.ts';
import { isIdOf, itemAt } from '../../../../sim/ids.ts';
import { career } from '../../content/career.ts';
import { FIRST_HERO, HERO_IDS, type HeroId } from '../../content/hero.ts';
import { DIFFICULTY_IDS, MOST_PLAYERS, tables } from '../../content/tables.ts';
import { deedOf } from '../../text/career.ts';
import { heroWords } from '../../text/content.ts';
import { heroPicture } from '../looks/portraits.ts';
import { TuningChoice } from './tuning-choice.tsx';
import './panels.css';

function heroOption(id: HeroId, lifetime: Progress): Option<HeroId> {
  const { name, role, blurb } = heroWords(id);
  const lock = featLock(career, `hero:${id}`, lifetime, deedOf);
  return {
    id,
    name,
    blurb,
    lock: lock && [blurb, lock],
    face: [<Likeness id={id} picture={heroPicture(id)} />, name, <small>{role}</small>],
  };
}

function ownHero({ seats }: JsonObject): HeroId {
  const [own] = Array.isArray(seats) ? seats : [];
  const chosen = own && typeof own === 'object' && 'hero' in own && own.hero;
  return HERO_IDS.find((id) => id === chosen) ?? FIRST_HERO;
}

/** The player has the first seat, and the bots take the other heroes in turn. */
function teamOf(hero: HeroId, players: number): JsonObject {
  const seats = Array.from({ length: players }, (_, seat) => ({
    hero: itemAt(HERO_IDS, (HERO_IDS.indexOf(hero) + seat) % HERO_IDS.length),
  }));
  return { players, seats };
}

export function SetupPanel({ setup, lifetime, change }: SetupProps): JSX.Element {
  const hero = ownHero(setup);
  const players = Number(setup.players ?? 1);
  const hasHeroes = isIdOf(tables.modes, setup.mode) && tables.modes[setup.mode].heroes;
  const difficulty = DIFFICULTY_IDS.find((id) => id === setup.difficulty) ?? 'normal';
  const teams = Array.from({ length: MOST_PLAYERS }, (_, bots) => ({
    id: String(bots + 1),
    label: bots || text().alone,
  }));
  return (
    <section class="north-setup">
      {hasHeroes && (
        <Row
          name={aboutText().hero}
          options={HERO_IDS.map((id) => heroOption(id, lifetime))}
          value={hero}
          choose={(id) => change({ ...setup, ...teamOf(id, players) })}
        />
      )}
      <h2 class="eyebrow">{text().difficulty}</h2>
      <Choice
        name={text().difficulty}
        alternatives={DIFFICULTY_IDS.map((id) => ({ id, label: aboutText().difficulties[id].name }))}
        value={difficulty}
        onChange={(id) => change({ ...setup, difficulty: id })}
      />
      <p>{aboutText().difficulties[difficulty].blurb}</p>
      <h2 class="eyebrow">{text().allies}</h2>
      <Choice
        name={text().allies}
        alternatives={teams}
        value={String(players)}
        onChange={(id) => change({ ...setup, ...teamOf(hero, Number(id)) })}
      />
      <p>{text().alliesHint}</p>
      <TuningChoice setup={setup} change={change} />
    </section>
  );
}
