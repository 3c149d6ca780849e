import type { ComponentChildren, JSX } from 'preact';
import { skipAllLabel } from '../hints.ts';

interface Props {
  /** Its whole look: it has no style of its own. */
  class: string;
  picture?: ComponentChildren;
  title?: string | undefined;
  words: string;
  /** Ends all tips. Without it there is no button. */
  skip?: (() => void) | undefined;
  children?: ComponentChildren;
}

/** One piece of coaching, which a screen reader says as it comes. */
export function Tip({ class: look, picture, title, words, skip, children }: Props): JSX.Element {
  return (
    <div class={look}>
      {picture}
      <p role="status">
        {title && <b>{title} </b>}
        {words}
      </p>
      {/* Zombie World's surface swallows clicks, and finds what was tapped by its `data-control`. */}
      {skip && (
        <button data-control="skip" onClick={skip}>
          {skipAllLabel()}
        </button>
      )}
      {children}
    </div>
  );
}
