/** The start page's choices: a chamber in Dig, the contest and the partner in a duo, and a hero. */
import type { JSX } from 'preact';
import type { SetupProps } from '../../../../kit/screen.ts';
import { Choice } from '../../../../kit/widgets/controls.tsx';
import { Likeness } from '../../../../kit/widgets/likeness.tsx';
import { Row } from '../../../../kit/widgets/option-row.tsx';
import { aboutText } from '../../../../locales/generated/ancient-relics/about.ts';
import { panelsText as text } from '../../../../locales/generated/ancient-relics/panels.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { HERO_IDS } from '../../content/heroes.ts';
import { tables } from '../../content/tables.ts';
import { CONTESTS, PARTNERS } from '../../protocol.ts';
import { heroWords } from '../../text/content.ts';
import { heroPicture } from '../cast/portraits.ts';
import { ChamberMap } from './chamber-map.tsx';
import './panels.css';

/** The first is the default, as it is in the rules. */
const chosenOf = <Id extends string>(ids: readonly Id[], chosen: unknown): Id =>
  ids.find((id) => id === chosen) ?? itemAt(ids, 0);

function DuoChoices({ setup, change }: SetupProps): JSX.Element {
  const { contest: name, contests } = aboutText();
  const [contest, partner] = [chosenOf(CONTESTS, setup.contest), chosenOf(PARTNERS, setup.partner)];
  return (
    <>
      <h2 class="eyebrow">{name}</h2>
      <Choice
        name={name}
        alternatives={CONTESTS.map((id) => ({ id, label: contests[id].name }))}
        value={contest}
        onChange={(id) => change({ ...setup, contest: id })}
      />
      <p>{contests[contest].blurb}</p>
      <h2 class="eyebrow">{text().partner}</h2>
      <Choice
        name={text().partner}
        alternatives={PARTNERS.map((id) => ({ id, label: text().partners[id].name }))}
        value={partner}
        onChange={(id) => change({ ...setup, partner: id })}
      />
      <p>{text().partners[partner].blurb}</p>
    </>
  );
}

export function SetupPanel({ setup, lifetime, change }: SetupProps): JSX.Element {
  return (
    <section class="relic-setup">
      {setup.mode === 'dig' && (
        <ChamberMap
          lifetime={lifetime}
          chosen={Number(setup.chamber ?? 1)}
          choose={(chamber) => change({ ...setup, chamber })}
        />
      )}
      {setup.mode === 'duo' && <DuoChoices {...{ setup, lifetime, change }} />}
      <Row
        name={aboutText().hero}
        options={HERO_IDS.map((id) => {
          const { name, blurb } = heroWords(id, tables);
          return { id, name, blurb, face: [<Likeness id={id} picture={heroPicture(id)} />, name] };
        })}
        value={chosenOf(HERO_IDS, setup.hero)}
        choose={(hero) => change({ ...setup, hero })}
      />
    </section>
  );
}
