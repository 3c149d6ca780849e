/** The inked parts that a HUD over a 3D picture is made of. */
import type { ComponentChildren, JSX } from 'preact';
import './toy-hud.css';

/** A new element that covers the picture. */
export function layer(root: HTMLElement, name = ''): HTMLElement {
  return root.appendChild(Object.assign(document.createElement('div'), { className: `toy-layer ${name}` }));
}

/** Its class sets `--paint`. */
export function Bar(props: { class: string; share: number; children?: ComponentChildren }): JSX.Element {
  return (
    <div class={`toy-bar ${props.class}`} style={{ '--full': Math.max(0, props.share) }}>
      <i />
      <i />
      <b>{props.children}</b>
    </div>
  );
}

/** A colour, a shape in a box of 24 by 24, and maybe a gleam on it. */
export type GlyphDrawing = readonly string[];

export function InkedGlyph(props: { drawing: GlyphDrawing; label?: string | undefined }): JSX.Element {
  const { drawing, label } = props;
  const [colour, shape, gleam] = drawing;
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={label === undefined}>
      <path
        d={shape}
        fill={colour}
        stroke="#1c1426"
        stroke-width="3"
        stroke-linejoin="round"
        paint-order="stroke"
      />
      {gleam && <path d={gleam} fill="#fff6d8" />}
    </svg>
  );
}

/** A second finger makes no click while the first holds the stick, so its lifting counts as one. */
export function PauseButton({ label, pause }: { label: string; pause(): void }): JSX.Element {
  return (
    <button
      class="toy-pause toy-plaque"
      aria-label={label}
      onClick={() => pause()}
      onPointerUp={({ isPrimary }) => isPrimary || pause()}
    >
      <InkedGlyph drawing={['#eef1f7', 'M6 5h3.6v14H6ZM14.4 5H18v14h-3.6Z']} />
    </button>
  );
}

/** The red edge of the screen. */
export function Wound({ opacity }: { opacity: number }): JSX.Element | null {
  return opacity > 0 ? <div class="toy-layer toy-wound" style={{ opacity }} /> : null;
}
