/** How a perk is shown, in the HUD and in the menus. */
import type { JSX } from 'preact';
import { joinSentences } from '../../../../kit/i18n.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/gladiator/content.ts';
import type { PerkId } from '../../content/perks.ts';
import type { Tables } from '../../content/tables.ts';
import { perkWords } from '../../text/content.ts';
import './perks.css';
import { PERK_LOOKS } from './pictures.ts';

function Emblem({ id, label }: { id: PerkId; label?: string }): JSX.Element {
  const [icon, color] = PERK_LOOKS[id];
  return (
    <span class="glad-emblem" style={{ color }}>
      <Icon path={icon} {...(label && { label })} />
    </span>
  );
}

export function PerkEmblems({ perks }: { perks: readonly PerkId[] }): JSX.Element {
  return (
    <span class="glad-emblems">
      {perks.map((id) => (
        <Emblem key={id} id={id} label={contentText().perks[id]} />
      ))}
    </span>
  );
}

/** What it gives, and then what it costs. */
export function Perk({ id, tables }: { id: PerkId; tables: Tables }): JSX.Element {
  const { name, gains, prices } = perkWords(id, tables);
  return (
    <span class="glad-perk">
      <Emblem id={id} />
      <b>{name} </b>
      <small>
        {joinSentences(gains)} <em>{joinSentences(prices)}</em>
      </small>
    </span>
  );
}

export function PerkList({
  title,
  perks,
  tables,
}: {
  title: string;
  perks: readonly PerkId[];
  tables: Tables;
}): JSX.Element | null {
  if (perks.length === 0) return null;
  return (
    <section class="glad-perks">
      <h3 class="eyebrow">{title}</h3>
      {perks.map((id) => (
        <Perk key={id} id={id} tables={tables} />
      ))}
    </section>
  );
}
