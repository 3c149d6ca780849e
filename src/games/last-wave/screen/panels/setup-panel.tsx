/** The start page's choices: a hero and a danger level, and whatever wins have unlocked. */
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { cardsText } from '../../../../locales/generated/last-wave/cards.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import type { JsonObject, Progress } from '../../../../sim/game.ts';
import { HIGHEST_DANGER } from '../../content/dangers.ts';
import { LOOKS } from '../../content/heroes.ts';
import { HAZARD_IDS, HERO_IDS, tables, WEAPON_IDS } from '../../content/tables.ts';
import { DANGER_BY_LOOK, HAZARD_BY_HERO, unlockId } from '../../content/unlocks.ts';
import { cardBlurb, dangerText, heroWords } from '../../text/cards.ts';
import { heroWithArms, LIVERIES } from '../cast/heroes.ts';
import { Emblem } from '../hud/emblem.tsx';
import { Glyph } from '../hud/glyphs.tsx';
import { Likeness } from '../hud/likeness.tsx';
import './panels.css';

interface Option<Id> {
  id: Id;
  name: string;
  face?: ComponentChildren;
  /** Heads its blurb, in place of its name. */
  caption?: string;
  blurb?: string;
  /** What would unlock it, while it is locked. */
  lock?: string | false;
}

interface RowProps<Id> {
  name: string;
  options: Option<Id>[];
  value: Id;
  choose(id: Id): void;
}

/** A locked option can be pressed, and answers with how to unlock it. */
function Row<Id>({ name, options, value, choose }: RowProps<Id>): JSX.Element {
  const heading = useId();
  const [asked, setAsked] = useState<Id | undefined>(undefined);
  const told = options.find(({ id, lock }) => lock && id === asked) ?? options.find(({ id }) => id === value);
  const words = told?.lock || told?.blurb;
  return (
    <section class="wave-row">
      <h2 id={heading} class="eyebrow">
        {name}
      </h2>
      <div role="group" aria-labelledby={heading}>
        {options.map((option) => (
          <button
            key={option.name}
            class={option.lock ? 'locked' : ''}
            aria-label={option.lock ? `${option.name}, ${text().locked}` : option.name}
            aria-pressed={option.id === value}
            onClick={() => {
              setAsked(option.id);
              if (!option.lock) choose(option.id);
            }}
          >
            {option.face ?? option.name}
            {option.lock && <Glyph name="lock" />}
          </button>
        ))}
      </div>
      <p aria-live="polite">
        <b>{told?.caption ?? told?.name}</b>
        {words && ` · ${words}`}
      </p>
    </section>
  );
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

  const heroes = HERO_IDS.map((id) => {
    const worn = id === hero ? look : 'classic';
    return {
      id,
      name: contentText().heroes[id].name,
      caption: contentText().heroes[id].trait,
      blurb: heroWords(id, tables).blurb,
      face: [
        <Likeness name={id + worn} build={heroWithArms(id, worn)} />,
        contentText().heroes[id].name,
        <small>
          <Glyph name="heart" />
          {tables.heroes[id].stats['max-hp']} · {cardsText().arms[tables.heroes[id].weapon].name}
        </small>,
      ],
    };
  });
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
  const hazards = HERO_IDS.map((winner) => {
    const id = HAZARD_BY_HERO[winner];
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
        options={heroes}
        value={hero}
        choose={(id) => change({ hero: id, look: 'classic', weapon: null })}
      />
      <Row
        name={text().danger}
        options={dangers}
        value={Number(setup.danger ?? 0)}
        choose={(danger) => change({ danger })}
      />
      <details class="wave-extras" open={lifetime.unlocks.length > 0}>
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
    </>
  );
}
