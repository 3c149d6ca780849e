/** How to install by hand, for a browser that has no prompt of its own. */
import type { JSX } from 'preact';
import { hasTouchScreen } from '../../../kit/input/device.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { installText } from '../../../locales/generated/shell/install.ts';

function Steps({ title, steps }: { title: string; steps: readonly string[] }): JSX.Element {
  return (
    <section class="page-section">
      <h3 class="eyebrow">{title}</h3>
      <ol class="offline-steps">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </section>
  );
}

export function InstallSteps({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={installText().title} onCancel={onClose}>
      {hasTouchScreen() && <Steps title={installText().apple} steps={installText().appleSteps} />}
      <Steps title={installText().other} steps={installText().otherSteps} />
      <div class="keys">
        <button class="key on" onClick={onClose}>
          {commonText().done}
        </button>
      </div>
    </Dialog>
  );
}
