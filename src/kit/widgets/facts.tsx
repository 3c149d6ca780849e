/** Parts of a game's pause and result panels. */
import type { ComponentChildren, JSX } from 'preact';
import './facts.css';

/** Figures on tiles, by their names. One that is false is left out. */
export function Facts({ facts }: { facts: Record<string, string | false> }): JSX.Element {
  return (
    <dl class="fact-tiles">
      {Object.entries(facts).map(
        ([name, figure]) =>
          figure && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** What to do, under a heading. A `grave` one is about what has just gone wrong. */
export function Advice(props: {
  title: string;
  picture?: ComponentChildren;
  grave?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <p class={props.grave ? 'advice-box grave' : 'advice-box'}>
      {props.picture}
      <span>
        <b>{props.title} </b>
        {props.children}
      </span>
    </p>
  );
}
