import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';

/** Holds a game's own panel. If that throws, the menu around it still shows, with the way back into the run. */
export function ErrorBoundary({ children }: { children: ComponentChildren }): JSX.Element | null {
  const [failure] = useErrorBoundary((error) => reportError(error));
  return failure ? null : <>{children}</>;
}
