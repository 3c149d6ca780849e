/** Boxes, bars and dialogs, drawn as a terminal would. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../../sim/maths.ts';
import { COMMON } from '../../text/common.ts';
import { compose, say, type Blanks, type Line } from '../../text/lines.ts';
import { Button } from './controls.tsx';
import './terminal.css';
import './controls.css';

export function Panel(props: {
  title: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`panel ${props.class ?? ''}`}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

interface BarProps {
  label: string;
  share: number;
  /** The figure beside the bar, which is also what a screen reader says. */
  reading: string;
  tone: string;
  /** The label is only spoken. */
  unlabelled?: boolean;
}

export function Bar({ label, share, reading, tone, unlabelled }: BarProps): JSX.Element {
  const percent = Math.round(clamp(share || 0, 0, 1) * 1000) / 10;
  return (
    <div
      class={`bar ${tone}`}
      role="meter"
      aria-label={label}
      aria-valuenow={percent}
      aria-valuetext={reading}
    >
      {!unlabelled && <b>{label}</b>}
      <i style={{ '--full': `${percent}%` }} />
      <b>{reading}</b>
    </div>
  );
}

/** A line with its blanks in colour. */
export function Say({ line, blanks }: { line: Line; blanks?: Blanks }): JSX.Element {
  return <>{compose(line, blanks).map(({ text, tone }) => (tone ? <b class={tone}>{text}</b> : text))}</>;
}

export type Fact = readonly [name: ComponentChildren, value: ComponentChildren];

export function Facts({ rows }: { rows: readonly Fact[] }): JSX.Element {
  return (
    <dl class="facts">
      {rows.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Dialog(props: {
  title: string;
  close(): void;
  tone?: string;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it leaves the page hands the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      class="terminal window"
      ref={dialog}
      aria-label={props.title}
      onCancel={(event) => {
        event.preventDefault();
        props.close();
      }}
      onKeyDown={(event) => event.stopPropagation()}
      onClick={(event) => event.target === dialog.current && props.close()}
    >
      <header>
        <h2 class={props.tone ?? 'green'}>{props.title}</h2>
        <Button look="bare" press={props.close} label={say(COMMON.close)}>
          [x]
        </Button>
      </header>
      <div class="stack">{props.children}</div>
    </dialog>
  );
}
