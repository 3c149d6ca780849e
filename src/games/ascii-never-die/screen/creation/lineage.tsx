/** The new hero's race and class, and the second class that a node gives. */
import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { classes, races, type ClassId } from '../../content/heroes.ts';
import { CLASS_IDS, RACE_IDS, SKILL_IDS, tables } from '../../content/tables.ts';
import { bonusList } from '../../text/names.ts';
import { Trait } from '../pages/traits.tsx';
import { turnsOn } from '../reboot/spending.ts';
import { Choice } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';
import { minorOf, type Editing } from './draft.ts';

const className = (id: ClassId): string => contentText().classes[id].name;

function ClassSkill({
  id,
  says,
}: {
  id: ClassId;
  says(blanks: { skill: string }): string;
}): JSX.Element | null {
  const skill = SKILL_IDS.find((each) => tables.skills[each].owner === id);
  if (!skill) return null;
  const { name, about } = contentText().skills[skill];
  return (
    <p>
      {says({ skill: name })} <small>{about}</small>
    </p>
  );
}

/** In a Draft, traits and stats do not count. */
export function Lineage({ draft, edit, drafting }: Editing & { drafting: boolean }): JSX.Element {
  const { sources, creation } = pagesText();
  return (
    <>
      <Panel title={sources.race}>
        <Choice
          label={sources.race}
          options={RACE_IDS}
          chosen={draft.race}
          name={(id) => contentText().races[id].name}
          choose={(race) => edit({ race })}
        />
        {!drafting && (
          <Trait entry={contentText().races[draft.race]} row={races[draft.race]} tables={tables} />
        )}
        <small>{drafting ? creation.draftRace : bonusList(races[draft.race].stats)}</small>
      </Panel>
      <Panel title={sources.class}>
        <Choice
          label={sources.class}
          options={CLASS_IDS}
          chosen={draft.class}
          name={className}
          choose={(id) => edit({ class: id })}
        />
        {drafting ? (
          <ClassSkill id={draft.class} says={creation.draftClass} />
        ) : (
          <>
            <Trait entry={contentText().classes[draft.class]} row={classes[draft.class]} tables={tables} />
            <small>{bonusList(classes[draft.class].stats)}</small>
          </>
        )}
      </Panel>
    </>
  );
}

export function SecondClass({ draft, edit }: Editing): JSX.Element {
  const words = livesText().boot;
  const minor = minorOf(draft.class, draft.minor);
  return (
    <Panel title={words.minor}>
      <Choice
        label={words.minor}
        options={CLASS_IDS.filter((id) => id !== draft.class)}
        chosen={minor}
        name={className}
        choose={(id) => edit({ minor: id })}
      />
      <ClassSkill id={minor} says={words.minorSkill} />
      {turnsOn(draft, 'minorTrait') && (
        <Trait entry={contentText().classes[minor]} row={classes[minor]} tables={tables} />
      )}
    </Panel>
  );
}
