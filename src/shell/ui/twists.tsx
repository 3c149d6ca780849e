/** A run's twists, wherever they are named. One that this version does not know is left out. */
import type { JSX } from 'preact';
import type { About } from '../../kit/about.ts';
import type { CareerFaces, TwistFace } from '../../kit/career.ts';
import { Icon } from '../../kit/widgets/icon.tsx';
import { careerText } from '../../locales/generated/shell/career.ts';
import './twists.css';
import { useAnswer } from './use-answer.ts';

interface Props {
  game: About;
  ids: readonly string[] | undefined;
}

export type ShownTwist = TwistFace & { id: string; scoreFactor: number };

/** Undefined until they have loaded, for a game with no career, and while they are not `needed`. */
export function useCareerFaces(game: About, needed = true): CareerFaces | undefined {
  const ask = async (): Promise<[About, CareerFaces | undefined]> => [
    game,
    needed ? await game.career?.() : undefined,
  ];
  const [askedOf, faces] = useAnswer(ask, [game, needed]).answer ?? [];
  return askedOf === game ? faces : undefined;
}

export function twistsAmong(faces: CareerFaces | undefined, ids: Props['ids']): ShownTwist[] {
  if (!faces || !ids?.length) return [];
  return Object.entries(faces.twists())
    .filter(([id]) => ids.includes(id))
    .map(([id, face]) => ({ ...face, id, scoreFactor: faces.career.twists[id]?.scoreFactor ?? 1 }));
}

export function Factor({ factor }: { factor: number }): JSX.Element {
  return (
    <b class={factor < 1 ? 'twist-factor lowers' : 'twist-factor'}>
      <span class="spoken">{careerText().score} </span>
      {careerText().factor({ factor })}
    </b>
  );
}

export function TwistBadge({ icon }: { icon: string }): JSX.Element {
  return (
    <span class="twist-badge">
      <Icon path={icon} />
    </span>
  );
}

/** Icons and names. It is all spans, so it can stand in a link or a button. */
export function TwistChips({ game, ids }: Props): JSX.Element | null {
  const twists = twistsAmong(useCareerFaces(game, Boolean(ids?.length)), ids);
  if (twists.length === 0) return null;
  return (
    <span class="twist-chips">
      {twists.map(({ id, icon, name }) => (
        <span key={id}>
          <Icon path={icon} />
          {name}{' '}
        </span>
      ))}
    </span>
  );
}

/** With what each does, and its score factor. */
export function TwistList({ game, ids }: Props): JSX.Element | null {
  const twists = twistsAmong(useCareerFaces(game, Boolean(ids?.length)), ids);
  if (twists.length === 0) return null;
  return (
    <ul class="twist-list" aria-label={careerText().twists}>
      {twists.map(({ id, icon, name, blurb, scoreFactor }) => (
        <li key={id} class="twist">
          <TwistBadge icon={icon} />
          <span class="twist-words">
            <b>{name}</b> <small>{blurb}</small>
          </span>
          <Factor factor={scoreFactor} />
        </li>
      ))}
    </ul>
  );
}
