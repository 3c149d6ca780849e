/** Boxes, bars and dialogs, drawn as a terminal would. */
import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../../kit/widgets/dialog.tsx';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import type { Toned } from '../../../../locales/message.ts';
import { clamp } from '../../../../sim/maths.ts';
import { Button, type ButtonProps } from './controls.tsx';
import './terminal.css';
import './controls.css';

export function Panel(props: {
  title: ComponentChildren;
  class?: string;
  style?: CSSProperties;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`panel ${props.class ?? ''}`} style={props.style}>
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

export function Words({ words }: { words: readonly Toned[] }): JSX.Element {
  return <>{words.map(({ text, tone }) => (tone ? <b class={tone}>{text}</b> : text))}</>;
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

interface WindowProps {
  title: string;
  close(): void;
  class?: string;
  children: ComponentChildren;
}

export function Window({ title, close, class: look = '', children }: WindowProps): JSX.Element {
  return (
    <Dialog title={title} class={`terminal window ${look}`} onCancel={close}>
      <Button look="bare" press={close} label={commonText().close}>
        [x]
      </Button>
      <div class="stack">{children}</div>
    </Dialog>
  );
}

/** A button, and the window that it opens. */
export function Opener(
  props: Omit<ButtonProps, 'press'> & { window(close: () => void): ComponentChildren },
): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...props} press={() => setOpen(true)} />
      {open && props.window(() => setOpen(false))}
    </>
  );
}
