/** The parts that every menu page is made of. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from '../../kit/widgets/icon.tsx';
import { commonText } from '../../locales/generated/shell/common.ts';
import { isOutdated } from '../../storage/database.ts';
import { library } from '../state/library-cache.ts';
import { HOME_ADDRESS, route } from '../state/route.ts';
import { BACK_ICON, WARNING_ICON } from './icons.ts';
import './page.css';

export function usePageTitle(title: string | null): void {
  useEffect(() => {
    document.title = title === null ? 'Holdout' : `${title} · Holdout`;
  }, [title]);
}

/** Takes the focus after a navigation, so that a screen reader names the new page and Tab starts from it. */
export function Heading({ children }: { children: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (route.value.arrival > 0) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} class="page-heading" tabIndex={-1}>
      {children}
    </h1>
  );
}

export function HomeLink(): JSX.Element {
  return (
    <a class="key back page-back" href={HOME_ADDRESS} aria-label={commonText().home}>
      <Icon path={BACK_ICON} />
    </a>
  );
}

interface PageProps {
  title: string;
  /** It has columns to fill a desk with. */
  wide?: boolean;
  children: ComponentChildren;
}

export function Page({ title, wide, children }: PageProps): JSX.Element {
  usePageTitle(title);
  return (
    <main class={wide ? 'page' : 'page narrow'}>
      <header class="page-head">
        <HomeLink />
        <Heading>{title}</Heading>
      </header>
      {children}
    </main>
  );
}

export function Notice({ children }: { children: ComponentChildren }): JSX.Element {
  const notice = useRef<HTMLParagraphElement>(null);
  useEffect(() => void notice.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <p ref={notice} class="page-notice" role="alert">
      <Icon path={WARNING_ICON} />
      <span>{children}</span>
    </p>
  );
}

export function StorageNotice(): JSX.Element | null {
  if (library.value?.storageWorks !== false) return null;
  return <Notice>{isOutdated() ? commonText().outdated : commonText().noStorage}</Notice>;
}

export function Loading(): JSX.Element {
  return (
    <p class="page-loading" role="status">
      {commonText().loading}
    </p>
  );
}
