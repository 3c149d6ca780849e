import { signal, type ReadonlySignal } from '@preact/signals';
import { steady } from './steady.ts';

/** What a HUD shows of a view. Each reading wakes its part only when the figure on the screen changes. */
export class ViewReadings<View> {
  readonly view;

  constructor(first: View) {
    this.view = signal(first);
  }

  protected of<Value>(read: (view: View) => Value): ReadonlySignal<Value> {
    return steady(() => read(this.view.value));
  }
}
