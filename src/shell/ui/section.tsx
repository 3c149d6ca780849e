import type { ComponentChildren, JSX } from 'preact';

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="page-section" aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      {children}
    </section>
  );
}
