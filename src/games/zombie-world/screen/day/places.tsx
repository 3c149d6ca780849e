/** The day's three places, each with what may be found there and its risk. */
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { dayText } from '../../../../locales/generated/zombie-world/day.ts';
import { outlookOf } from '../../content/outlook.ts';
import type { Tables } from '../../content/tables.ts';
import type { Hours, Outing } from '../../protocol-siege.ts';
import { findWords } from '../../words.ts';
import { Face } from '../hud/painting.tsx';
import { PLACE_ICONS } from '../looks/siege-icons.ts';
import { findIcon } from './haul.tsx';

function Place(props: {
  outing: Outing;
  hours: Hours;
  tables: Tables;
  isChosen: boolean;
  choose(): void;
}): JSX.Element {
  const { outing, hours, tables } = props;
  const { place, find, survivor } = outing;
  const text = dayText();
  return (
    <button class="zw-place" aria-pressed={props.isChosen} onClick={props.choose}>
      <b>
        <Icon path={PLACE_ICONS[place]} />
        {text.places[place]}
      </b>
      <span>
        {find && <Icon path={findIcon(find)} />}
        {find ? findWords(find, tables).name : text.nothing}
      </span>
      <span>
        {survivor && <Face id={survivor} />}
        {survivor ? contentText().survivors[survivor].role : text.nobody}
      </span>
      <small>
        {text.risks[tables.places[place].mishap]({ chance: outlookOf(tables, outing, hours).mishapChance })}
      </small>
    </button>
  );
}

export function Places(props: {
  outings: readonly Outing[];
  hours: Hours;
  tables: Tables;
  chosen: number;
  choose(index: number): void;
  /** A word on the chosen one. */
  children: ComponentChildren;
}): JSX.Element {
  const { hours, tables } = props;
  return (
    <section class="zw-where">
      <h3>{dayText().where}</h3>
      <div class="zw-places" role="group" aria-label={dayText().where}>
        {props.outings.map((outing, index) => (
          <Place
            {...{ outing, hours, tables }}
            isChosen={index === props.chosen}
            choose={() => props.choose(index)}
          />
        ))}
      </div>
      {props.children}
    </section>
  );
}
