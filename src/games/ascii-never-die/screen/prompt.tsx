/** The top line: the act, the place, the gold, the notices and the pause menu. */
import type { JSX } from 'preact';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { commonText } from '../../../locales/generated/ascii-never-die/common.ts';
import { pagesText } from '../../../locales/generated/ascii-never-die/pages.ts';
import { itemAt } from '../../../sim/ids.ts';
import { money } from '../text/names.ts';
import { raceClock } from '../text/race-clock.ts';
import { useDesk, useGame } from './desk.ts';
import { placeName } from './fight/whereabouts.ts';
import { PATHS } from './paths.ts';
import { Button } from './widgets/controls.tsx';

const BELL =
  'M256 40c-96 0-136 80-136 160 0 110-56 140-56 180h384c0-40-56-70-56-180 0-80-40-160-136-160zM196 412a60 60 0 0 0 120 0z';

export function Prompt(): JSX.Element {
  const { view } = useGame();
  const { stage, report, racing } = useDesk();
  const unread = view.notices.filter(({ read }) => !read).length;
  return (
    <header class="prompt">
      <h1 class="grow">
        <b class="green">
          {racing ? raceClock(view.seconds) : itemAt(commonText().actLabels, view.story.act - 1)}
        </b>{' '}
        <span class="dim path" aria-hidden="true">
          {PATHS[view.stack.descent ? 'the-stack' : view.region]}$
        </span>{' '}
        {placeName(view)}
      </h1>
      <b class="amber">
        <span class="spoken">{commonText().gold} </span>
        {money(view.hero.gold)}
      </b>
      <Button
        look="bare"
        press={() => (report.value = 'notices')}
        label={pagesText().records.unread({ n: unread })}
      >
        <Icon path={BELL} />
        {unread > 0 && <b class="count">{unread}</b>}
      </Button>
      <Button look="bare" press={stage.pause} label={commonText().menu}>
        ≡
      </Button>
    </header>
  );
}
