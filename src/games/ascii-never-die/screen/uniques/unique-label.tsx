import type { JSX } from 'preact';
import { daemonsText } from '../../../../locales/generated/ascii-never-die/daemons.ts';
import type { SkillId } from '../../content/skills.ts';
import type { UniqueId } from '../../content/uniques.ts';
import { describeUnique } from '../../text/trials.ts';
import { useGame } from '../desk.ts';

/** Each unique's picture, five glyphs wide and three high. */
// prettier-ignore
const PICTURES: Record<UniqueId, string> = {
  'sticky-ctrl': ".---.\n|^C |\n'-,;'", 'remind-me-later': '  z Z\n(-.-)\n[+1h]', 'honey-dipper': '   /\n(=)\n :.',
  metronome: '  ^ /\n / X\n/___\\', 'cable-splitter': '  ,-o\no-+\n  `-o', 'swap-file': ',-->.\n|swp|\n`<--\'',
  'log-rotator': ',-->.\n(@)=)\n .1.2', 'cold-storage': '*___*\n|_*_|\n|_*_|', polyglot: '.--.\n|A/*\\\n|/#_|',
  'pid-one': '\\^^^/\n| 1 |\n\'---\'', 'rubber-duck': '  __\n<(o )\n (__/', 'lightning-rod': ' \\/\\\n  |\n _V_',
  'hot-aisle': ' )()\n#)((#\n#___#', 'eco-mode': '  ,-.\n (_/\'\n_/', 'escape-sequence': '.---.\n|ESC|\n\'-\\\\\'',
  'nice-value': ' +19\n(^_^)\n ...', 'dead-mans-switch': '   o\n _/_\n[x_x]', 'tail-call': ',-<-.\n|f()|\n`->@\'',
  'background-job': '.---.\n: & :\n\'...\'', overvolt: ' _=_\n|/\\/|\n|+++|',
};

function UniquePicture({ id }: { id: UniqueId }): JSX.Element {
  return (
    <b class="glyph-art legendary" aria-hidden="true">
      {PICTURES[id]}
    </b>
  );
}

interface UniqueLabelProps {
  id: UniqueId;
  /** Takes the place of its quip. */
  note?: string;
  /** The skill that comes with it in a Draft. */
  brings?: SkillId | null;
}

export function UniqueLabel({ id, note, brings }: UniqueLabelProps): JSX.Element {
  const { tables } = useGame();
  const { name, about } = daemonsText().uniques[id];
  return (
    <span class="grow item pictured">
      <UniquePicture id={id} />
      <span>
        <b class="legendary">{name}</b>
        <br />
        {describeUnique(id, tables, brings)} <small>{note ?? about}</small>
      </span>
    </span>
  );
}

export function UniqueNote({ id }: { id: UniqueId }): JSX.Element {
  return (
    <p>
      <b class="legendary">*{daemonsText().uniques[id].name}</b> {describeUnique(id, useGame().tables)}
    </p>
  );
}
