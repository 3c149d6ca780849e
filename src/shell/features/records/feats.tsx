/** Feats and what they unlock: after a run, and all of them in the Hall. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RunRecord } from '../../../engine/session.ts';
import type { About } from '../../../kit/about.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { FeatMeter } from '../../../kit/widgets/feat.tsx';
import { careerText } from '../../../locales/generated/shell/career.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import type { Progress } from '../../../sim/game.ts';
import { sound } from '../../state/sound.ts';
import { Likeness } from '../../../kit/widgets/likeness.tsx';
import { coloursOf } from '../../ui/picture.tsx';
import { Section } from '../../ui/section.tsx';
import { useCareerFaces } from '../../ui/twists.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { featsOf, nextFeat, stillAhead, type FeatStanding } from '../../state/feat-standings.ts';
import './feats.css';
import { lifetimesAround } from './lifetimes.ts';

interface CardProps {
  feat: FeatStanding;
  /** The small line over the name. */
  caption: string;
  /** Leaves out what the unlock does, which a press still tells. */
  brief?: boolean;
}

function FeatCard({ feat, caption, brief }: CardProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const look = feat.isNew ? 'new' : feat.done ? 'done' : 'ahead';
  const likeness = <Likeness id={feat.id} picture={feat.picture} />;
  return (
    <li>
      <button class={`feat-card ${look}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {likeness}
        <span class="feat-words">
          <span>
            <span class="eyebrow">{caption}</span> <b>{feat.name}</b>
          </span>{' '}
          {!brief && <small>{feat.blurb} </small>}
          {!feat.done && <FeatMeter {...feat} />}
        </span>
      </button>
      {open && (
        <Dialog title={feat.name} eyebrow={feat.kind} onCancel={close}>
          {likeness}
          <p>{feat.blurb}</p>
          {feat.done ? <p>{careerText().doneBy({ deed: feat.deed })}</p> : <FeatMeter {...feat} />}
          <button class="key back" onClick={close}>
            {commonText().done}
          </button>
        </Dialog>
      )}
    </li>
  );
}

/** What a run has unlocked, and the next feat. */
export function FeatNews({ game, record }: { game: About; record: RunRecord }): JSX.Element | null {
  const faces = useCareerFaces(game);
  const [before, after] = useAnswer(() => lifetimesAround(record), [record]).answer ?? [];
  const feats = faces && after ? featsOf(faces, after, before) : [];
  const unlocked = feats.filter(({ isNew }) => isNew);
  const next = nextFeat(feats);
  useEffect(() => {
    if (unlocked.length > 0) sound('unlock');
  }, [unlocked.length]);
  const text = careerText();
  return (
    <div class="feat-news" style={coloursOf(game)} aria-live="polite">
      {unlocked.length > 0 && (
        <ul class="feat-list" aria-label={text.unlocked}>
          {unlocked.map((feat) => (
            <FeatCard
              key={feat.id}
              feat={feat}
              caption={text.newKind({ kind: feat.kind })}
              brief={unlocked.length > 1}
            />
          ))}
        </ul>
      )}
      {next && (
        <ul class="feat-list" aria-label={text.next}>
          <FeatCard feat={next} caption={text.nextKind({ kind: next.kind })} brief />
        </ul>
      )}
    </div>
  );
}

function Group({ title, feats }: { title: string; feats: readonly FeatStanding[] }): JSX.Element | null {
  if (feats.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="feat-list">
        {feats.map((feat) => (
          <FeatCard key={feat.id} feat={feat} caption={feat.kind} />
        ))}
      </ul>
    </Section>
  );
}

export function Feats({ game, lifetime }: { game: About; lifetime: Progress }): JSX.Element {
  const faces = useCareerFaces(game);
  const feats = faces ? featsOf(faces, lifetime) : [];
  const done = feats.filter((feat) => feat.done);
  return (
    <>
      <Group title={`${careerText().ahead} · ${feats.length - done.length}`} feats={stillAhead(feats)} />
      <Group title={`${careerText().unlocked} · ${done.length} / ${feats.length}`} feats={done} />
    </>
  );
}
