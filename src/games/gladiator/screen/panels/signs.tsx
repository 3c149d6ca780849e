/** What the signs over an opponent mean, and how each is answered. */
import type { JSX } from 'preact';
import { panelsText as text } from '../../../../locales/generated/gladiator/panels.ts';
import type { ViewId } from '../../protocol-floor.ts';
import type { TellId } from '../field/tells.ts';
import { Sign } from '../hud/sign.tsx';
import './panels.css';

const SEEN_IN: Record<ViewId, readonly TellId[]> = {
  bout: ['light', 'own', 'thrown'],
  duel: ['light', 'heavy', 'own', 'thrown'],
};

export function Signs({ view }: { view: ViewId }): JSX.Element {
  return (
    <>
      <h3 class="eyebrow">{text().signs}</h3>
      <ul class="glad-signs">
        {SEEN_IN[view].map((tell) => (
          <li key={tell}>
            <Sign tell={tell} />
            {text().tells[tell]}
          </li>
        ))}
      </ul>
    </>
  );
}
