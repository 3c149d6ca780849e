/** Measures the window, and follows it through a turn of the phone or a change of hand. */
import { computed, effect, signal } from '@preact/signals';
import { settings } from '../../../kit/settings.ts';
import { layoutFor, type Layout, type Room } from './layout.ts';

/** The element's padding is the safe area, which a script can read in no other way. */
function roomOf(element: HTMLElement): Room {
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(element);
  const insets = {
    top: parseFloat(paddingTop),
    right: parseFloat(paddingRight),
    bottom: parseFloat(paddingBottom),
    left: parseFloat(paddingLeft),
  };
  // A window can have no size for a moment, and a canvas cannot.
  return { width: Math.max(240, element.offsetWidth), height: Math.max(240, element.offsetHeight), insets };
}

export function measureLayout(element: HTMLElement): Layout {
  return layoutFor(roomOf(element), settings.peek().leftHanded);
}

/** Calls back with each layout that differs from the one before. */
export function watchLayout(
  element: HTMLElement,
  changed: (layout: Layout) => void,
  until: AbortSignal,
): void {
  const room = signal(roomOf(element));
  const layout = computed(() => layoutFor(room.value, settings.value.leftHanded));
  let shown = JSON.stringify(layout.peek());
  const stop = effect(() => {
    const next = JSON.stringify(layout.value);
    if (next === shown) return;
    shown = next;
    changed(layout.value);
  });
  const observer = new ResizeObserver(() => (room.value = roomOf(element)));
  observer.observe(element);
  until.addEventListener('abort', () => {
    observer.disconnect();
    stop();
  });
}
