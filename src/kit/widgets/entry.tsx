import type { ComponentChildren, JSX } from 'preact';

/** One thing of a list: its picture, its name and what it does. The list gives it its look. */
export function Entry(props: {
  picture: ComponentChildren;
  name: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      {props.picture}
      <p>
        <b>{props.name}</b> {props.children}
      </p>
    </li>
  );
}
