import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './dialog.css';
import { usePressGuard } from './press-guard.ts';

interface DialogProps {
  title: string;
  /** A small line over the title. */
  eyebrow?: string;
  class?: string;
  /** Escape, the pad's B or the back gesture. Without it, only the dialog's own buttons lead out. */
  onCancel?: (() => void) | undefined;
  /** It opens by itself, under a busy thumb: for a moment no button can be pressed. In any sheet, a `risky` one cannot. */
  sudden?: boolean;
  children: ComponentChildren;
}

/** Less than this is only the sheet's own padding. */
const UNSEEN_PX = 24;
/** How far the arrow reaches into the fade above a sheet's buttons. */
const OVERLAP_PX = 12;
/** A sheet that opens taller than this is marked, so that a desk can lay it out wider. */
const LONG_PX = 560;

/** A key that is still held from the game must not press the button that has just got the focus. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && ['Space', 'Enter', 'Escape'].includes(event.code)) event.preventDefault();
}

/** Phones hide their scroll bars, so a sheet that goes on below its edge shows an arrow. */
function markMoreBelow(sheet: HTMLElement): void {
  const keys = sheet.querySelector<HTMLElement>(':scope > .keys');
  const sticks = keys && getComputedStyle(keys).bottom !== 'auto';
  sheet.style.setProperty('--foot', `${sticks ? keys.offsetHeight - OVERLAP_PX : 0}px`);
  sheet.toggleAttribute('data-more', sheet.scrollHeight - sheet.clientHeight - sheet.scrollTop > UNSEEN_PX);
}

let lastPressedIn: WeakRef<HTMLDialogElement> | null = null;

/** When the first tap of two closes a sheet, the second must not press what lay under it. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1 && lastPressedIn && !lastPressedIn.deref()?.isConnected) {
    event.preventDefault();
    event.stopPropagation();
  }
  const sheet = event.target instanceof Element ? event.target.closest('dialog') : null;
  lastPressedIn = sheet && new WeakRef(sheet);
}

globalThis.addEventListener?.('click', ignoreSecondTap, true);

/** A modal sheet, open for as long as it is rendered. The focus starts on a child with `autofocus`. */
export function Dialog(props: DialogProps): JSX.Element {
  const { title, eyebrow, class: look = '', onCancel, sudden, children } = props;
  const ready = usePressGuard().ready.value;
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog) return undefined;
    const opener = document.activeElement;
    dialog.showModal();
    dialog.toggleAttribute('data-long', dialog.scrollHeight > LONG_PX);
    dialog.scrollTo(0, 0);
    const watcher = new ResizeObserver(() => markMoreBelow(dialog));
    for (const part of [dialog, ...dialog.children]) watcher.observe(part);
    return () => {
      watcher.disconnect();
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  const cancel = (event: Event): void => {
    event.preventDefault();
    onCancel?.();
  };
  // The style sheet turns a finger away. This is for keys and pads.
  const ignoreEarlyPress = (event: Event): void => {
    const isRisky = event.target instanceof Element && event.target.closest('.risky');
    if (!ready && (sudden || isRisky)) event.stopPropagation();
  };
  // A browser closes a dialog on a second Escape, whatever the page said to the first.
  const reopen = (): void => {
    if (element.current?.isConnected && !element.current.open) element.current.showModal();
  };
  return (
    <dialog
      ref={element}
      class={`sheet ${look}`}
      aria-label={title}
      data-waiting={ready ? undefined : sudden ? 'all' : 'risky'}
      onClickCapture={ignoreEarlyPress}
      onCancel={cancel}
      onClose={reopen}
      onScroll={({ currentTarget }) => markMoreBelow(currentTarget)}
      onKeyDown={ignoreHeldKey}
    >
      <header>
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h2>{title}</h2>
      </header>
      {children}
    </dialog>
  );
}
