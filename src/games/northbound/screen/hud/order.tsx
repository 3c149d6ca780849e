/** A button of the HUD, with the key or pad button that does the same. */
import type { ComponentChildren, JSX } from 'preact';
import { controlCap } from '../../../../kit/input/bindings.ts';
import { about, type KeyedAction } from '../../about.ts';

export function capOf(action: KeyedAction | undefined): string {
  return action ? controlCap(about, action) : '';
}

interface Props {
  action: KeyedAction | undefined;
  class?: string;
  /** It is shown, and does not count a press yet. */
  waits?: boolean;
  give(): void;
  children: ComponentChildren;
}

/** It answers as it is pressed, since a second finger makes no click while the first holds the stick. */
export function Order(props: Props): JSX.Element {
  const cap = capOf(props.action);
  const press = (event: PointerEvent): void => {
    event.preventDefault();
    if (event.button === 0) props.give();
  };
  return (
    <button
      class={props.class ?? 'toy-plaque'}
      aria-disabled={props.waits}
      onPointerDown={press}
      onClick={({ detail }) => detail === 0 && props.give()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {props.children}
      {cap && <kbd aria-hidden="true">{cap}</kbd>}
    </button>
  );
}
