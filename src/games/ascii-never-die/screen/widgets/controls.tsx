/** The terminal's buttons and switches. Each is a native control underneath, for keys, pads and readers. */
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { playInterfaceSound } from '../../../../kit/audio/interface-sounds.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { clamp } from '../../../../sim/maths.ts';
import { LONGEST_NAME } from '../../protocol-things.ts';

export interface ButtonProps {
  press(): void;
  children: ComponentChildren;
  /** `main` is the thing to do; `row` is a whole line of a list; `bare` has no frame. */
  look?: 'main' | 'row' | 'bare' | 'danger';
  /** It stays focusable, so that the focus is not lost when a press turns it off. */
  off?: boolean;
  label?: string;
  /** For a button that shows and hides what is under it. */
  expanded?: boolean;
}

export function Button({ press, children, look, off, label, expanded }: ButtonProps): JSX.Element {
  const onClick = (): void => {
    if (off) return;
    playInterfaceSound('tap');
    press();
  };
  return (
    <button
      type="button"
      class={`press ${look ?? ''}`}
      aria-disabled={off}
      aria-expanded={expanded}
      aria-label={label}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

export function Toggle(props: {
  on: boolean;
  set(on: boolean): void;
  label: ComponentChildren;
  hint?: string;
}): JSX.Element {
  return (
    <button
      type="button"
      class="press toggle"
      role="switch"
      aria-checked={props.on}
      onClick={() => props.set(!props.on)}
    >
      <b class="green" aria-hidden="true">
        {props.on ? '[x]' : '[ ]'}
      </b>
      <span>
        {props.label} {props.hint && <small>{props.hint}</small>}
      </span>
    </button>
  );
}

interface ChoiceProps<Id> {
  label: string;
  options: readonly Id[];
  chosen: Id;
  name(id: Id): ComponentChildren;
  choose(id: Id): void;
}

export function Choice<Id>({ label, options, chosen, name, choose }: ChoiceProps<Id>): JSX.Element {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map((id) => (
        <label class={id === chosen ? 'press main' : 'press'}>
          <input type="radio" name={`${group}${label}`} checked={id === chosen} onChange={() => choose(id)} />
          {name(id)}
        </label>
      ))}
    </div>
  );
}

interface StepperProps {
  label: string;
  value: number;
  range: readonly [least: number, most: number, step: number];
  write?(value: number): string;
  set(value: number): void;
}

export function Stepper({
  label,
  value,
  range: [least, most, step],
  write = String,
  set,
}: StepperProps): JSX.Element {
  const nudge = (way: number): void => set(clamp(value + way * step, least, most));
  return (
    <div class="stepper" role="group" aria-label={label}>
      <span>{label}</span>
      <Button press={() => nudge(-1)} off={value <= least} label={commonText().less({ what: label })}>
        -
      </Button>
      <output>{write(value)}</output>
      <Button press={() => nudge(1)} off={value >= most} label={commonText().more({ what: label })}>
        +
      </Button>
    </div>
  );
}

/** Not the Enter that picks a word in an input method. Safari sends that one after the composition, as key 229. */
function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === 'Enter' && !isComposing && keyCode !== 229;
}

/** A hero's name, or a build's. */
export function NameField(props: {
  label: string;
  value: string;
  placeholder?: string;
  set(typed: string): void;
  enter?(): void;
}): JSX.Element {
  return (
    <label>
      <small>{props.label}</small>
      <input
        type="text"
        value={props.value}
        placeholder={props.placeholder}
        maxLength={LONGEST_NAME}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => props.set(event.currentTarget.value)}
        onKeyDown={(event) => isEnter(event) && props.enter?.()}
      />
    </label>
  );
}
