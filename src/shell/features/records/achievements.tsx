import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../../engine/session.ts';
import type { About } from '../../../kit/about.ts';
import { isEarned, type Achievement, type Honours } from '../../../kit/honours.ts';
import { formatNumber } from '../../../kit/i18n.ts';
import { changeSettings, settings } from '../../../kit/settings.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { hallText } from '../../../locales/generated/shell/hall.ts';
import type { Progress } from '../../../sim/game.ts';
import { Section } from '../../ui/section.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import './achievements.css';
import { lifetimesAround } from './lifetimes.ts';

const NEWS_SHOWN = 3;

function WearButton({ id, title }: { id: string; title: string }): JSX.Element {
  const worn = settings.value.title === id;
  return (
    <button class="key" aria-pressed={worn} onClick={() => changeSettings({ title: worn ? '' : id })}>
      {worn ? hallText().worn : hallText().wear}
      <span class="spoken"> {title}</span>
    </button>
  );
}

function Row({ game, achievement }: { game: About; achievement: Achievement }): JSX.Element {
  const { id, name, blurb, icon, reached, goal, title } = achievement;
  const earned = isEarned(achievement);
  return (
    <li class="plate">
      <span class={earned ? 'hall-medal earned' : 'hall-medal'}>
        <Icon path={icon} />
      </span>
      <div>
        <b>{name}</b>
        <small>{blurb}</small>
        {title && <small class="hall-title">{hallText().title({ title })}</small>}
        {!earned && goal > 1 && (
          <small class="hall-toward">
            <span class="meter" style={{ '--full': `${(reached / goal) * 100}%` }} />
            {formatNumber(reached)} / {formatNumber(goal)}
          </small>
        )}
      </div>
      {earned && title && <WearButton id={`${game.id}/${id}`} title={title} />}
    </li>
  );
}

function Group(props: { game: About; title: string; list: readonly Achievement[] }): JSX.Element | null {
  if (props.list.length === 0) return null;
  return (
    <Section title={props.title}>
      <ul class="hall-achievements">
        {props.list.map((achievement) => (
          <Row key={achievement.id} game={props.game} achievement={achievement} />
        ))}
      </ul>
    </Section>
  );
}

/** Those still to earn come nearest first. */
export function Achievements({ game, all }: { game: About; all: readonly Achievement[] }): JSX.Element {
  const earned = all.filter(isEarned);
  const ahead = all.filter((one) => !isEarned(one)).sort((a, b) => b.reached / b.goal - a.reached / a.goal);
  return (
    <>
      <Group game={game} title={`${hallText().earned} · ${earned.length} / ${all.length}`} list={earned} />
      <Group game={game} title={hallText().toEarn} list={ahead} />
    </>
  );
}

function newlyEarned(honours: Honours, [before, after]: [Progress, Progress]): Achievement[] {
  const old = honours.achievements(before).filter(isEarned);
  return honours.achievements(after).filter((one) => isEarned(one) && !old.some(({ id }) => id === one.id));
}

/** What the player would not have without this run. */
export function NewAchievements({ game, record }: { game: About; record: RunRecord }): JSX.Element | null {
  const [honours, lifetimes] =
    useAnswer(() => Promise.all([game.honours?.(), lifetimesAround(record)]), [record]).answer ?? [];
  const earned = honours && lifetimes ? newlyEarned(honours, lifetimes) : [];
  const [unfolded, setUnfolded] = useState(false);
  // The button would take as much room as a single one that it hid.
  const shown = unfolded || earned.length <= NEWS_SHOWN + 1 ? Infinity : NEWS_SHOWN;
  return (
    <>
      <Group game={game} title={hallText().newlyEarned} list={earned.slice(0, shown)} />
      {earned.length > shown && (
        <button class="key" onClick={() => setUnfolded(true)}>
          {hallText().andMore({ count: earned.length - shown })}
        </button>
      )}
    </>
  );
}
