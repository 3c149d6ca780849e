import type { JSX } from 'preact';
import { Likeness } from '../../../../kit/widgets/likeness.tsx';
import type { FighterId } from '../../content/fighters.ts';
import type { LookId } from '../figures/looks.ts';
import { fighterPicture } from './pictures.ts';

export function Face({ fighter, look = 'home' }: { fighter: FighterId; look?: LookId }): JSX.Element {
  const id = `${fighter}/${look}`;
  return <Likeness key={id} id={id} picture={fighterPicture(fighter, look)} />;
}
