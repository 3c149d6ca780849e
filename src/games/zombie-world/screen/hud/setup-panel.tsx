/** The start page's choices for a Siege: the field, and the gun beside the pistol. */
import type { JSX } from 'preact';
import { hasPlayed } from '../../../../kit/career.ts';
import type { SetupProps } from '../../../../kit/screen.ts';
import { featLock } from '../../../../kit/widgets/feat.tsx';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { Row } from '../../../../kit/widgets/option-row.tsx';
import { siegeText as text } from '../../../../locales/generated/zombie-world/siege.ts';
import { career } from '../../content/career.ts';
import { DEFAULT_FIELD, DEFAULT_GUN } from '../../content/siege.ts';
import { FIELD_IDS, WEAPON_IDS } from '../../content/tables.ts';
import { SIDEARM } from '../../content/weapons.ts';
import { deedOf, gunWords, type Words } from '../../words.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { FIELD_PAINTERS } from '../portraits.ts';
import { Painting } from './painting.tsx';

function Options(
  props: SetupProps & {
    kind: 'field' | 'gun';
    initial: string;
    options: (Words & { id: string; picture: JSX.Element })[];
  },
): JSX.Element {
  const { setup, lifetime, kind } = props;
  const options = props.options.map(({ id, name, blurb, picture }) => {
    const lock = featLock(career, `${kind}:${id}`, lifetime, deedOf);
    return { id, name, blurb, lock: lock && [blurb, lock], face: [picture, name] };
  });
  return (
    <Row
      name={text().kinds[kind]}
      layout="zw-options"
      options={options}
      value={String(setup[kind] ?? props.initial)}
      choose={(id) => props.change({ ...setup, [kind]: id })}
    />
  );
}

export function SetupPanel(props: SetupProps): JSX.Element | null {
  // A newcomer has nothing to choose, and is shown no locked thing.
  if (!hasPlayed(props.lifetime)) return null;
  const fields = FIELD_IDS.map((id) => ({
    id,
    ...text().fields[id],
    picture: <Painting painter={FIELD_PAINTERS[id]} width={120} height={60} />,
  }));
  const guns = WEAPON_IDS.filter((id) => id !== SIDEARM).map((id) => ({
    id,
    ...gunWords(id),
    picture: (
      <i>
        <Icon path={WEAPON_LOOKS[id].icon} />
      </i>
    ),
  }));
  return (
    <>
      <Options {...props} kind="field" initial={DEFAULT_FIELD} options={fields} />
      <Options {...props} kind="gun" initial={DEFAULT_GUN} options={guns} />
    </>
  );
}
