/** The start page's choices: a hero, difficulty, bot allies and a tuning file. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { explain } from '../../../../kit/explain.ts';
import { Choice } from '../../../../kit/widgets/controls.tsx';
import { FeatMeter } from '../../../../kit/widgets/feat.tsx';
import { Likeness } from '../../../../kit/widgets/likeness.tsx';
import { Row, type Option } from '../../../../kit/widgets/option-row.tsx';
import { aboutText } from '../../../../locales/generated/northbound/about.ts';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import { openTo, reachedOf } from '../../../../sim/career.ts';
import type { JsonObject, Progress } from '../../../../sim/game.ts';
import { isIdOf, itemAt } from '../../../../sim/ids.ts';
import { Refusal } from '../../../../sim/refusal.ts';
import { career } from '../../content/career.ts';
import { FIRST_HERO, HERO_IDS, type HeroId } from '../../content/hero.ts';
import { DIFFICULTY_IDS, MOST_PLAYERS, tables } from '../../content/tables.ts';
import { deedOf } from '../../text/career.ts';
import { heroWords } from '../../text/content.ts';
import { heroPicture } from '../looks/portraits.ts';
import './panels.css';

interface Props {
  setup: JsonObject;
  change(setup: JsonObject): void;
}

function Tuning({ setup, change }: Props): JSX.Element {
  const [refusal, setRefusal] = useState('');
  const { tuning, ...untuned } = setup;
  const choose = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { readTuning } = await import('./tuning.ts');
      change({ ...untuned, tuning: await readTuning(file, setup.mode) });
      setRefusal('');
    } catch (error) {
      const cause = error instanceof Refusal ? explain(error.reason) : '';
      // The match would otherwise start with a tuning that the player meant to replace.
      change(untuned);
      setRefusal(text().refused({ file: file.name, cause }));
    }
    // The same file, once mended, can then be chosen again.
    input.value = '';
  };
  return (
    <details open={Boolean(tuning || refusal)}>
      <summary>{text().forDesigners}</summary>
      <div class="keys">
        <label class="key">
          {text().loadTuning}
          <input class="spoken" type="file" onChange={({ currentTarget }) => choose(currentTarget)} />
        </label>
        {tuning && (
          <button class="key" onClick={() => change(untuned)}>
            {text().removeTuning}
          </button>
        )}
      </div>
      <p role="status">{refusal ? '' : tuning ? <b>{text().tuned}</b> : text().tuningHint}</p>
      {refusal && <p role="alert">{refusal}</p>}
    </details>
  );
}

function heroOption(id: HeroId, lifetime: Progress): Option<HeroId> {
  const { name, role, blurb } = heroWords(id);
  const feat = career.feats[`hero:${id}`];
  const isLocked = feat && !openTo(career, lifetime)(`hero:${id}`);
  return {
    id,
    name,
    blurb,
    lock: isLocked && [
      blurb,
      <FeatMeter deed={deedOf(feat)} reached={reachedOf(feat, lifetime)} goal={feat.goal} />,
    ],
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

export function SetupPanel({ setup, lifetime, change }: Props & { lifetime: Progress }): JSX.Element {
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
      <Tuning setup={setup} change={change} />
    </section>
  );
}
