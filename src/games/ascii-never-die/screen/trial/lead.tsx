import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useDesk } from '../desk.ts';

/** The first words of a step. They take the focus from the button that the step replaced, and so are read out. */
export function Lead(props: { class?: string; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  const { watching } = useDesk().stage;
  useEffect(() => {
    if (watching) return;
    element.current?.closest('dialog, .leaf')?.scrollTo(0, 0);
    element.current?.focus({ preventScroll: true });
  }, []);
  return (
    <p ref={element} class={`lead ${props.class ?? ''}`} tabIndex={-1}>
      {props.children}
    </p>
  );
}
