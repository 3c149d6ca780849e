/** What a race, a class or a stance does, in the figures that the rules use. */
import type { JSX } from 'preact';
import { idsOf } from '../../../../sim/ids.ts';
import type { Race, Stance, StanceId } from '../../content/heroes.ts';
import { FIGURES, STANCES } from '../../text/heroes.ts';
import { explain, say, type Entry } from '../../text/lines.ts';
import { bonusList, percent } from '../../text/names.ts';
import { HERO } from '../../text/pages.ts';
import { Choice } from '../widgets/controls.tsx';

export function Trait({ entry, row }: { entry: Entry; row: Race }): JSX.Element {
  return (
    <div>
      <b>{say(entry)}</b> <span class="dim">{explain(entry)}</span>
      {idsOf(row.trait).map((figure) => (
        <p>
          <span class="amber">{bonusList({ [figure]: row.trait[figure] })}:</span> {explain(FIGURES[figure])}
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
        label={say(HERO.stance)}
        options={idsOf(stances)}
        chosen={chosen}
        name={(id) => say(STANCES[id])}
        choose={choose}
      />
      <p aria-live="polite">
        {explain(STANCES[chosen])}
        <small>
          {say(HERO.stanceFigures, {
            flee: percent(fleeBelow),
            rest: percent(restBelow),
            elite: percent(eliteChance),
          })}{' '}
          {bonusList(bonuses)}
        </small>
      </p>
    </>
  );
}
