/** Form controls in the app's look. Each is a native input underneath, for keys, pads and screen readers. */
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './controls.css';
import { Slider } from './slider.tsx';

interface Labelled<Value> {
  name: string;
  hint?: string | undefined;
  value: Value;
  onChange(value: Value): void;
}

function Caption({ id, name, hint }: { id: string; name: string; hint: string | undefined }): JSX.Element {
  return (
    <span class="control-caption">
      <span id={id}>{name}</span>
      <small id={`${id}-hint`} aria-live="polite">
        {hint}
      </small>
    </span>
  );
}

export function Toggle({ name, hint, value, onChange }: Labelled<boolean>): JSX.Element {
  const id = useId();
  return (
    <label class="control-row">
      <Caption id={id} name={name} hint={hint} />
      <input
        class="control-switch"
        type="checkbox"
        role="switch"
        aria-labelledby={id}
        aria-describedby={`${id}-hint`}
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

export function PercentSlider(props: Labelled<number> & { least: number; most: number }): JSX.Element {
  const { name, hint, value, least, most, onChange } = props;
  const id = useId();
  return (
    <label class="control-row">
      <Caption id={id} name={name} hint={hint} />
      <b aria-hidden="true">{value}%</b>
      <Slider
        aria-labelledby={id}
        aria-describedby={`${id}-hint`}
        aria-valuetext={`${value}%`}
        min={least}
        max={most}
        step={5}
        value={value}
        onSlide={onChange}
        onSettle={onChange}
      />
    </label>
  );
}

export interface Alternative<Id> {
  id: Id;
  label: ComponentChildren;
  /** With blurbs, the alternatives are stacked cards. Without, they are a row of tabs. */
  blurb?: string;
}

export function Choice<Id extends string>(
  props: Labelled<Id> & { alternatives: readonly Alternative<Id>[] },
): JSX.Element {
  const { name, value, alternatives, onChange } = props;
  const group = useId();
  const look = alternatives.some(({ blurb }) => blurb) ? 'control-cards' : 'control-tabs';
  return (
    <div class={look} role="radiogroup" aria-label={name}>
      {alternatives.map(({ id, label, blurb }) => (
        <label key={id}>
          <input type="radio" name={group} checked={id === value} onChange={() => onChange(id)} />
          <b>{label}</b>
          {blurb && <small>{blurb}</small>}
        </label>
      ))}
    </div>
  );
}
