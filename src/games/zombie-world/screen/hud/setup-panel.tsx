/** The start page's choices for a Siege: the field, and the gun beside the pistol. */
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { FeatMeter } from '../../../../kit/widgets/feat.tsx';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { siegeText as text } from '../../../../locales/generated/zombie-world/siege.ts';
import { openTo, reachedOf } from '../../../../sim/career.ts';
import type { JsonObject, Progress } from '../../../../sim/game.ts';
import { career } from '../../content/career.ts';
import { DEFAULT_FIELD, DEFAULT_GUN } from '../../content/siege.ts';
import { FIELD_IDS, WEAPON_IDS } from '../../content/tables.ts';
import { SIDEARM } from '../../content/weapons.ts';
import { deedOf, gunWords, type Words } from '../../words.ts';
import { SIEGE_ICONS } from '../looks/siege-icons.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { FIELD_PAINTERS } from '../portraits.ts';
import { Painting } from './painting.tsx';

interface Props {
  setup: JsonObject;
  lifetime: Progress;
  change(setup: JsonObject): void;
}

interface Option extends Words {
  readonly id: string;
  readonly picture: JSX.Element;
}

/** A locked option can be pressed, and answers with its feat. */
function Options(props: Props & { kind: 'field' | 'gun'; initial: string; options: Option[] }): JSX.Element {
  const { setup, lifetime, kind, options } = props;
  const heading = useId();
  const chosen = setup[kind] ?? props.initial;
  const [asked, setAsked] = useState(chosen);
  const isOpen = (id: string): boolean => openTo(career, lifetime)(`${kind}:${id}`);
  const told = options.find(({ id }) => id === asked);
  const feat = told && !isOpen(told.id) && career.feats[`${kind}:${told.id}`];
  return (
    <section class="zw-options">
      <h2 id={heading} class="eyebrow">
        {text().kinds[kind]}
      </h2>
      <div role="group" aria-labelledby={heading}>
        {options.map(({ id, name, picture }) => (
          <button
            key={id}
            class={isOpen(id) ? '' : 'locked'}
            aria-label={isOpen(id) ? name : `${name}, ${text().locked}`}
            aria-pressed={id === chosen}
            onClick={() => {
              setAsked(id);
              if (isOpen(id)) props.change({ ...setup, [kind]: id });
            }}
          >
            {picture}
            {name}
            {!isOpen(id) && <Icon path={SIEGE_ICONS.lock} />}
          </button>
        ))}
      </div>
      <p aria-live="polite">
        <b>{told?.name}</b> · {told?.blurb}
        {feat && <FeatMeter deed={deedOf(feat)} reached={reachedOf(feat, props.lifetime)} goal={feat.goal} />}
      </p>
    </section>
  );
}

export function SetupPanel(props: Props): JSX.Element | null {
  // A newcomer has nothing to choose, and is shown no locked thing.
  if (Object.keys(props.lifetime.counts).length === 0) return null;
  const fields = FIELD_IDS.map((id) => ({
    id,
    ...text().fields[id],
    picture: <Painting painter={FIELD_PAINTERS[id]} width={120} height={60} />,
  }));
  const guns = WEAPON_IDS.filter((id) => id !== SIDEARM).map((id) => ({
    id,
    ...gunWords(id),
    picture: <Icon path={WEAPON_LOOKS[id].icon} />,
  }));
  return (
    <>
      <Options {...props} kind="field" initial={DEFAULT_FIELD} options={fields} />
      <Options {...props} kind="gun" initial={DEFAULT_GUN} options={guns} />
    </>
  );
}
