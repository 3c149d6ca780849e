/** What a race, a class or a stance does, in the figures that the rules use. */
import type { JSX } from 'preact';
import { joinSentences } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { idsOf } from '../../../../sim/ids.ts';
import type { Race, Stance, StanceId } from '../../content/heroes.ts';
import type { Tables } from '../../content/tables.ts';
import { describeFigure } from '../../text/descriptions.ts';
import { bonusList, percent, sentence } from '../../text/names.ts';
import { Choice } from '../widgets/controls.tsx';
import { Words } from '../widgets/frames.tsx';

interface TraitProps {
  entry: { name: string; about: string };
  row: Race;
  tables: Tables;
}

export function Trait({ entry, row, tables }: TraitProps): JSX.Element {
  return (
    <div>
      <b>{entry.name}</b> <small>{entry.about}</small>
      {idsOf(row.trait).map((figure) => (
        <p>
          <Words
            words={contentText().names.labelled.toned({
              label: { tone: 'amber', text: bonusList({ [figure]: row.trait[figure] }) },
              value: describeFigure(figure, tables),
            })}
          />
        </p>
      ))}
    </div>
  );
}

interface StanceProps {
  stances: Record<StanceId, Stance>;
  chosen: StanceId;
  choose(stance: StanceId): void;
}

export function StanceChoice({ stances, chosen, choose }: StanceProps): JSX.Element {
  const { fleeBelow, restBelow, eliteChance, bonuses } = stances[chosen];
  return (
    <>
      <Choice
        label={pagesText().hero.stance}
        options={idsOf(stances)}
        chosen={chosen}
        name={(id) => contentText().stances[id].name}
        choose={choose}
      />
      <p aria-live="polite">
        {contentText().stances[chosen].about}
        <small>
          {joinSentences([
            pagesText().hero.stanceFigures({
              flee: percent(fleeBelow),
              rest: percent(restBelow),
              elite: percent(eliteChance),
            }),
            sentence(bonusList(bonuses)),
          ])}
        </small>
      </p>
    </>
  );
}
