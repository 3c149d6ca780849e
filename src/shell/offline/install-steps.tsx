/** How to install by hand, for a browser that has no prompt of its own. */
import type { JSX } from 'preact';
import { translated } from '../../kit/i18n.ts';
import { Dialog } from '../../kit/widgets/dialog.tsx';
import { text as shared } from '../text.ts';

const text = translated(
  {
    title: 'Install Holdout',
    apple: 'iPhone and iPad',
    appleSteps: [
      'In Safari, tap Share: the square with an arrow.',
      'Choose “Add to Home Screen”, then “Add”.',
      'Open it once while online. It keeps its own saves, apart from Safari’s.',
    ],
    other: 'Android and computers',
    otherSteps: ['Open the browser’s menu.', 'Choose “Install app” or “Add to Home screen”.'],
  },
  {
    title: 'Holdout 설치',
    apple: 'iPhone과 iPad',
    appleSteps: [
      'Safari에서 화살표가 그려진 공유 버튼을 누르세요.',
      '“홈 화면에 추가”를 고른 뒤 “추가”를 누르세요.',
      '인터넷이 될 때 한 번 열어 두세요. 저장은 Safari와 따로 보관됩니다.',
    ],
    other: 'Android와 컴퓨터',
    otherSteps: ['브라우저 메뉴를 여세요.', '“앱 설치” 또는 “홈 화면에 추가”를 고르세요.'],
  },
);

function Steps({ title, steps }: { title: string; steps: string[] }): JSX.Element {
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
    <Dialog title={text().title} onCancel={onClose}>
      <Steps title={text().apple} steps={text().appleSteps} />
      <Steps title={text().other} steps={text().otherSteps} />
      <div class="keys">
        <button class="key on" onClick={onClose}>
          {shared().done}
        </button>
      </div>
    </Dialog>
  );
}
