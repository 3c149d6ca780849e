import type { JSX } from 'preact';
import type { About } from '../../kit/about.ts';
import { Icon } from '../../kit/widgets/icon.tsx';
import { PLAY_ICON } from './icons.ts';
import { coloursOf, Picture } from './picture.tsx';

interface BannerProps {
  game: About;
  href: string;
  eyebrow: string;
  title: string;
  action: string;
}

/** A wide link over a game's banner, such as "Continue". */
export function BannerCard({ game, href, eyebrow, title, action }: BannerProps): JSX.Element {
  return (
    <a class="art-card banner-card" style={coloursOf(game)} href={href}>
      <Picture game={game} kind="banner" />
      <span>
        <span class="eyebrow">{eyebrow}</span> <b>{title}</b>
      </span>{' '}
      <span class="key on">
        <Icon path={PLAY_ICON} />
        {action}
      </span>
    </a>
  );
}
