import type { JSX, TargetedSubmitEvent } from 'preact';
import { games } from '../../../games/about.ts';
import type { About } from '../../../kit/about.ts';
import { formatNumber } from '../../../kit/i18n.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { challengeText } from '../../../locales/generated/shell/challenge.ts';
import { quote, Refusal } from '../../../sim/refusal.ts';
import {
  codeIn,
  readChallengeLink,
  writeChallengeCode,
  type Challenge,
} from '../../../storage/formats/challenge-link.ts';
import { CHALLENGE_SLOT } from '../../../storage/slot-names.ts';
import { expandSetup } from '../../features/records/link-setup.ts';
import { playerName } from '../../features/records/profile.ts';
import { keepReceived } from '../../features/records/received.ts';
import '../../features/records/rival.css';
import { answerTo, isOwnLink, type Contest } from '../../features/records/rivalries.ts';
import { clockOf } from '../../features/records/run-facts.tsx';
import { recordsOf, refreshLibrary } from '../../state/library-cache.ts';
import { setPendingRequest } from '../../state/pending-request.ts';
import { challengeRequest } from '../../state/play-request.ts';
import { playAddress, REPLAY_ADDRESS } from '../../state/route.ts';
import '../../ui/fields.css';
import { PLAY_ICON } from '../../ui/icons.ts';
import { Notice, Page } from '../../ui/page.tsx';
import { coloursOf, Picture } from '../../ui/picture.tsx';
import { TwistChips, TwistList } from '../../ui/twists.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { FaultNotice } from '../../ui/use-task.tsx';
import { SoloClient } from '../../worker/solo-client.ts';
import './challenge.css';

interface Offer {
  challenge: Challenge;
  game: About;
  /** Older rules are played as they were. Newer ones cannot be. */
  isNewer: boolean;
  twists: readonly string[] | undefined;
  /** The player's best at this run. */
  answer: Contest['answer'];
}

/** Keeps a friend's challenge for the Hall, but not a link of the player's own. */
async function receive(challenge: Challenge): Promise<Contest['answer']> {
  const records = recordsOf(challenge.game, await refreshLibrary());
  const code = writeChallengeCode(challenge);
  if (!isOwnLink(challenge, records, playerName())) keepReceived(code);
  return answerTo({ code, challenge }, records);
}

/** Only the game's rules can judge a setup, so a worker starts the run and stores nothing. */
async function readOffer(link: string): Promise<Offer> {
  const challenge = readChallengeLink(link);
  const game = games.find(({ id }) => id === challenge.game);
  if (!game)
    throw new Refusal(
      { code: 'unknownGame', game: quote(challenge.game), known: games.map(({ id }) => id).join(', ') },
      'newer',
    );
  const { seed, rulesVersion } = challenge;
  const setup = expandSetup((await game.career?.())?.career, challenge.setup);
  const worker = new SoloClient();
  try {
    const tried = await worker.open({
      kind: 'watch',
      game: game.id,
      bot: 'idle',
      seed,
      setup,
      rulesVersion,
      fromSeconds: 0,
    });
    if (!tried.ok) throw new Refusal(tried.reason, 'foreign');
    const { record } = await worker.finish();
    const isNewer = rulesVersion > record.rulesVersion;
    const whole = { ...challenge, setup: { ...challenge.setup, mode: record.mode } };
    return { challenge: whole, game, isNewer, twists: record.summary.twists, answer: await receive(whole) };
  } finally {
    worker.end();
  }
}

function Claim({ challenge, game, isNewer, twists, answer }: Offer): JSX.Element {
  const { name, score, seconds, setup } = challenge;
  const mode = game.modes.find(({ id }) => id === setup.mode);
  const time = clockOf(game, { seconds, mode: mode?.id ?? '' });
  const accept = (): void => {
    setPendingRequest(challengeRequest(challenge));
    location.hash = playAddress(game, CHALLENGE_SLOT);
  };
  return (
    <div class="challenge" style={coloursOf(game)}>
      <div class="art-card">
        <Picture game={game} kind="cover" />
        <div>
          <h2>{challengeText().claims({ name: name || challengeText().friend })}</h2>
          <b>{formatNumber(score)}</b>
          <p>{[game.title(), mode?.name(), time].join(' · ')}</p>
          <TwistChips game={game} ids={twists} />
        </div>
      </div>
      <div class="page-section">
        {answer && (
          <p class={`plate rival-${answer.side}`}>
            {challengeText().played[answer.side]({ score: formatNumber(answer.score) })}
          </p>
        )}
        {(!answer || setup.tuning) && (
          <p class="plate">
            {challengeText().sameRun} {setup.tuning && challengeText().tuned}
          </p>
        )}
        {isNewer && <Notice>{challengeText().newerRules}</Notice>}
        <div class="keys">
          <button class="key on" onClick={accept}>
            <Icon path={PLAY_ICON} />
            {challengeText().accept}
          </button>
          <a class="key" href={REPLAY_ADDRESS}>
            {challengeText().checkReplay}
          </a>
        </div>
        <TwistList game={game} ids={twists} />
        <p class="page-quiet">{challengeText().onlyAClaim}</p>
      </div>
    </div>
  );
}

/** A link that a mail has wrapped cannot be clicked, and an installed iPhone app is never opened by one. */
function PasteForm(): JSX.Element {
  const open = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    location.hash = `#/challenge/${codeIn(String(new FormData(event.currentTarget).get('link')))}`;
  };
  return (
    <form class="page-section" onSubmit={open}>
      <p class="plate">{challengeText().why}</p>
      <label class="text-field">
        {challengeText().paste}
        <textarea name="link" rows={3} required spellcheck={false} autocomplete="off" />
      </label>
      <div class="keys">
        <button class="key on">{challengeText().open}</button>
      </div>
    </form>
  );
}

export function ChallengePage({ code }: { code: string }): JSX.Element {
  const { answer, error } = useAnswer(async () => (code ? readOffer(code) : null), [code]);
  return (
    <Page title={challengeText().challenge} wide={code !== '' && !error}>
      {answer && <Claim {...answer} />}
      {error && <FaultNotice error={error} />}
      {(error || !code) && <PasteForm />}
    </Page>
  );
}
