/** Makes a run into a picture and a link, and hands them over by Web Share or by copy. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { RunRecord } from '../../../engine/session.ts';
import type { About } from '../../../kit/about.ts';
import { download } from '../../../kit/download.ts';
import { formatNumber, language } from '../../../kit/i18n.ts';
import { changeSettings, settings } from '../../../kit/settings.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { challengeText } from '../../../locales/generated/shell/challenge.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import type { Career } from '../../../sim/career.ts';
import type { JsonObject } from '../../../sim/game.ts';
import { LONGEST_NAME, writeChallengeLink } from '../../../storage/formats/challenge-link.ts';
import '../../ui/fields.css';
import { useAnswer } from '../../ui/use-answer.ts';
import { linkSetup } from './link-setup.ts';
import { playerName, signature } from './profile.ts';
import { rivalOf } from './rivals.ts';
import { paintShareImage } from './share-image.ts';
import './share.css';

const FLAG_ICON = 'M72 32h52v448H72Zm76 20h316l-84 112 84 112H148Z';

interface Shared {
  game: About;
  record: RunRecord;
  setup: JsonObject;
}

function linkTo({ record, setup }: Shared, career: Career | undefined): string | null {
  const { game, rulesVersion, seed } = record;
  const score = Math.max(0, Math.round(record.summary.score));
  return writeChallengeLink(location.origin + location.pathname, {
    ...{ game, rulesVersion, seed, score, seconds: Math.round(record.seconds), name: playerName() },
    pace: record.track,
    setup: linkSetup(career, setup),
  });
}

function Parcel(props: {
  link: string | null;
  picture: File;
  message: string;
  children: ComponentChildren;
}): JSX.Element {
  const { link, picture, message } = props;
  const [remark, setRemark] = useState('');
  const address = useMemo(() => URL.createObjectURL(picture), [picture]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link ?? '');
      setRemark(challengeText().copied);
    } catch {
      setRemark(challengeText().notCopied);
    }
  };
  const share = async (): Promise<void> => {
    const files = navigator.canShare?.({ files: [picture] }) ? [picture] : [];
    // The link goes in the text: many apps drop a `url` that comes with a file.
    await navigator.share({ text: `${message}\n${link ?? ''}`, files }).catch((error: unknown) => {
      const declined = error instanceof Error && error.name === 'AbortError';
      if (!declined && link) void copy();
    });
  };
  const canShare = 'share' in navigator;
  return (
    <>
      <img class="challenge-picture" src={address} alt={message} />
      {props.children}
      {link ? (
        <label class="text-field">
          {challengeText().link}
          <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      ) : (
        <p>{challengeText().noLink}</p>
      )}
      <div class="keys">
        {canShare && (
          <button class="key on" onClick={share}>
            {challengeText().share}
          </button>
        )}
        {link && (
          <button class={canShare ? 'key' : 'key on'} onClick={copy}>
            {challengeText().copy}
          </button>
        )}
        <button class="key" onClick={() => download(picture, picture.name)}>
          {challengeText().savePicture}
        </button>
      </div>
      <p class="challenge-remark" role="status">
        {remark}
      </p>
    </>
  );
}

function ShareDialog(props: Shared & { title: string; onClose(): void }): JSX.Element {
  const { game, record, title, onClose } = props;
  const [asksName] = useState(playerName() === '');
  const [signedAs, setSignedAs] = useState(playerName());
  // The picture is made before Share is offered, since a browser shares only straight after a tap.
  const { answer, error } = useAnswer(
    async () => Promise.all([game.career?.(), paintShareImage(game, record, await signature())]),
    [record, signedAs, language.value],
  );
  const rival = rivalOf(record);
  const facts = { game: game.title(), score: formatNumber(record.summary.score) };
  const message = rival
    ? challengeText().replyMessage({ ...facts, theirs: formatNumber(rival.score) })
    : challengeText().message(facts);
  return (
    <Dialog title={title} class="challenge-sheet" onCancel={onClose}>
      {answer ? (
        <Parcel link={linkTo(props, answer[0]?.career)} picture={answer[1]} message={message}>
          {asksName && (
            <label class="text-field">
              {challengeText().signAs}
              <input
                maxLength={LONGEST_NAME}
                value={settings.value.playerName}
                onInput={({ currentTarget }) => changeSettings({ playerName: currentTarget.value })}
                onBlur={() => setSignedAs(playerName())}
              />
            </label>
          )}
        </Parcel>
      ) : (
        <p>{error ? commonText().notLoaded : commonText().loading}</p>
      )}
      <button class="key back" onClick={onClose}>
        {commonText().done}
      </button>
    </Dialog>
  );
}

/** For a run that answers a challenge, it sends the reply. */
export function ChallengeButton(props: Shared & { label?: string | undefined }): JSX.Element {
  const [open, setOpen] = useState(false);
  const title = rivalOf(props.record) ? challengeText().reply : challengeText().challenge;
  return (
    <>
      <button class="key" onClick={() => setOpen(true)}>
        <Icon path={FLAG_ICON} />
        {props.label ?? title}
      </button>
      {open && <ShareDialog {...props} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}
