/** Pictures among words. Each takes its size from `--picture`. */
import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { squareAddress } from '../../../../kit/canvas/address.ts';
import type { Painter } from '../../../../kit/about.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import type { CharmId } from '../../content/charms.ts';
import type { GuardianId } from '../../content/guardians.ts';
import { guardianPicture } from '../cast/portraits.ts';
import { CHARM_LOOKS } from './icons.ts';
import { thingPicture, type ThingId } from './painters.ts';
import './pictures.css';

const SIDE_PIXELS = 112;

/** The same few pictures come and go with every move, so each is painted once, after the frame that asks for it. */
const painted = new Map<string, Signal<string>>();

function addressOf(key: string, picture: Painter): string {
  const known = painted.get(key);
  if (known) return known.value;
  const address = signal('');
  painted.set(key, address);
  setTimeout(() => {
    address.value = squareAddress(SIDE_PIXELS, (pen) => picture(pen, SIDE_PIXELS, SIDE_PIXELS));
  });
  return address.value;
}

function Miniature({ id, picture }: { id: string; picture: Painter }): JSX.Element {
  const address = addressOf(id, picture);
  return <span class="relic-thing" style={{ backgroundImage: address && `url(${address})` }} />;
}

export function Thing({ id }: { id: ThingId }): JSX.Element {
  return <Miniature id={id} picture={thingPicture(id)} />;
}

export function GuardianFace({ id }: { id: GuardianId }): JSX.Element {
  return <Miniature id={`guardian:${id}`} picture={guardianPicture(id)} />;
}

export function CharmEmblem({ id }: { id: CharmId }): JSX.Element {
  const { icon, enamel } = CHARM_LOOKS[id];
  return (
    <span class="relic-emblem" style={{ '--enamel': enamel }}>
      <Icon path={icon} />
    </span>
  );
}
