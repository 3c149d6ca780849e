/** The standing with each friend, over all games. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { RunRecord } from '../../../engine/session.ts';
import { games } from '../../../games/about.ts';
import { formatDate, formatNumber } from '../../../kit/i18n.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { challengeText } from '../../../locales/generated/shell/challenge.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { hallText } from '../../../locales/generated/shell/hall.ts';
import { sideOf } from '../../features/records/pace.ts';
import { forgetReceived, listReceived } from '../../features/records/received.ts';
import { rivalriesOf, type Contest, type Rivalry } from '../../features/records/rivalries.ts';
import { CHALLENGE_ADDRESS } from '../../state/route.ts';
import { AGAIN_ICON, PLAY_ICON } from '../../ui/icons.ts';
import { Section } from '../../ui/section.tsx';
import './rivals.css';

const FRIENDS_SHOWN = 4;

function ContestRow({ code, at, challenge, answer }: Contest): JSX.Element {
  const text = challengeText();
  const game = games.find(({ id }) => id === challenge.game);
  const mode = game?.modes.find(({ id }) => id === challenge.setup.mode);
  const theirs = formatNumber(challenge.score);
  const action = `${answer ? text.tryAgain : text.accept}: ${theirs}`;
  return (
    <li>
      <span class="records-run">
        <b class={`rival-${answer?.side}`}>{answer ? text.results[answer.side] : text.unanswered}</b>
        {' · '}
        {answer
          ? text.scores({ yours: formatNumber(answer.score), theirs })
          : text.theirScore({ theirs })}{' '}
        <small>{[game?.title(), mode?.name(), formatDate(at)].filter(Boolean).join(' · ')}</small>
      </span>
      {!answer && (
        <button class="key rivals-forget" onClick={() => forgetReceived(code)}>
          {text.forget}
        </button>
      )}
      <a class="key" href={`${CHALLENGE_ADDRESS}/${code}`} aria-label={action} title={action}>
        <Icon path={answer ? AGAIN_ICON : PLAY_ICON} />
      </a>
    </li>
  );
}

function Friend({ name, contests, tally }: Rivalry): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const text = challengeText();
  const side = sideOf(tally.ahead - tally.behind);
  const standing = contests.some(({ answer }) => answer) ? text.standings[side] : text.unanswered;
  return (
    <li>
      <button class="plate" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>
          <bdi>{name || text.friend}</bdi> <small>{standing}</small>
        </span>{' '}
        <b class={`rival-${side}`}>
          {tally.ahead}–{tally.behind}
        </b>
      </button>
      {open && (
        <Dialog title={name || text.friend} eyebrow={standing} class="rivals-sheet" onCancel={close}>
          <p>{text.tally(tally)}</p>
          <ol class="plate records">
            {contests.map((contest) => (
              <ContestRow key={contest.code} {...contest} />
            ))}
          </ol>
          <button class="key back" autofocus onClick={close}>
            {commonText().done}
          </button>
        </Dialog>
      )}
    </li>
  );
}

export function Rivals({ records }: { records: readonly RunRecord[] }): JSX.Element | null {
  const received = listReceived();
  const rivalries = useMemo(() => rivalriesOf(received, records), [received.length, records]);
  const [shown, setShown] = useState(FRIENDS_SHOWN);
  if (rivalries.length === 0) return null;
  return (
    <Section title={challengeText().rivals}>
      <ul class="rivals">
        {rivalries.slice(0, shown).map((rivalry) => (
          <Friend key={rivalry.name} {...rivalry} />
        ))}
      </ul>
      {rivalries.length > shown && (
        <button class="key" onClick={() => setShown(Infinity)}>
          {hallText().andMore({ count: rivalries.length - shown })}
        </button>
      )}
    </Section>
  );
}
