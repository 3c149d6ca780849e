/** A score against a day's three medals. It asks for the gold, and says so while that is being found. */
import type { JSX } from 'preact';
import { formatNumber } from '../../../kit/i18n.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { medalFor, MEDALS, scoreFor } from '../../../sim/medals.ts';
import type { GoldKey } from '../../state/day-results.ts';
import { PLAY_ICON } from '../../ui/icons.ts';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { goldStateOf, useGolds } from './gold-search.ts';
import { MedalIcon } from './medal.tsx';

const RISING = MEDALS.toReversed();

interface Scores {
  score: number;
  goldScore: number;
}

function Verdict({ score, goldScore, late }: Scores & { late: boolean }): JSX.Element {
  const text = dailyText();
  const medal = medalFor(score, goldScore);
  const next = RISING.find((each) => scoreFor(each, goldScore) > Math.round(score));
  const title = medal ? text.earned[medal] : text.noMedal;
  return (
    <>
      {medal && <MedalIcon medal={medal} />}
      <span>
        <b>{title}</b>{' '}
        <small>
          {late && `${text.late} · `}
          {next
            ? text.short[next]({ points: formatNumber(scoreFor(next, goldScore) - Math.round(score)) })
            : text.matched}
        </small>
      </span>
    </>
  );
}

function Steps({ score, goldScore }: Scores): JSX.Element {
  const held = medalFor(score, goldScore);
  return (
    <ol aria-label={dailyText().scores}>
      {RISING.map((medal) => {
        const least = scoreFor(medal, goldScore);
        return (
          <li key={medal} class={medal === held ? 'reached held' : score >= least ? 'reached' : ''}>
            <MedalIcon medal={medal} />
            <span>
              <small>{dailyText().medals[medal]}</small> <b>{formatNumber(least)}</b>
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function MedalLadder(props: {
  goldKey: GoldKey;
  score: number;
  late: boolean;
  onWatch: () => void;
}): JSX.Element {
  const { goldKey, score, late, onWatch } = props;
  useGolds([goldKey]);
  const state = goldStateOf(goldKey);
  const text = dailyText();
  const scores = state.name === 'found' && { score, goldScore: state.gold.score };
  return (
    <div class="medal-ladder">
      <div class="medal-head">
        <div class="medal-verdict" role="status">
          {state.name === 'found' ? (
            <Verdict score={score} goldScore={state.gold.score} late={late} />
          ) : (
            <small>{text.search[state.name]}</small>
          )}
        </div>
        {scores && (
          <button class="key" aria-label={text.watch} onClick={onWatch}>
            <Icon path={PLAY_ICON} />
            {text.gold}
          </button>
        )}
      </div>
      {state.name === 'searching' && <ProgressBar label={text.finding} share={state.share} />}
      {scores && <Steps {...scores} />}
    </div>
  );
}
