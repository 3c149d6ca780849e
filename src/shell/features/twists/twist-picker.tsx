/** A row of twists, and the sheet in which they are picked. */
import padlock from 'game-icon:padlock';
import twister from 'game-icon:twister';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { About } from '../../../kit/about.ts';
import type { CareerFaces } from '../../../kit/career.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { FeatMeter } from '../../../kit/widgets/feat.tsx';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { careerText } from '../../../locales/generated/shell/career.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { scoreFactorOf, twistUnlock } from '../../../sim/career.ts';
import type { Progress } from '../../../sim/game.ts';
import { featsOf, stillAhead, type FeatStanding } from '../../state/feat-standings.ts';
import { Factor, TwistBadge, TwistChips, twistsAmong, type ShownTwist } from '../../ui/twists.tsx';
import './twist-picker.css';

interface Props {
  game: About;
  faces: CareerFaces;
  lifetime: Progress;
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}

function OpenTwist(props: { twist: ShownTwist; on: boolean; onToggle(): void }): JSX.Element {
  const { icon, name, blurb, scoreFactor } = props.twist;
  return (
    <li>
      <label class="twist">
        <TwistBadge icon={icon} />
        <span class="twist-words">
          <span>
            <b>{name}</b> <Factor factor={scoreFactor} />
          </span>{' '}
          <small>{blurb}</small>
        </span>
        <input
          class="control-switch"
          type="checkbox"
          role="switch"
          checked={props.on}
          onChange={props.onToggle}
        />
      </label>
    </li>
  );
}

function LockedTwist({ twist, feat }: { twist: ShownTwist; feat: FeatStanding }): JSX.Element {
  return (
    // A pad scrolls by moving the focus.
    <li class="twist locked" tabIndex={0}>
      <TwistBadge icon={twist.icon} />
      <span class="twist-words">
        <span>
          <b>{twist.name}</b> <Factor factor={twist.scoreFactor} />
        </span>{' '}
        <small>{twist.blurb}</small>
        <span class="twist-feat">
          <Icon path={padlock} label={careerText().locked} />
          <FeatMeter {...feat} />
        </span>
      </span>
    </li>
  );
}

export function TwistPicker({ game, faces, lifetime, chosen, onChange }: Props): JSX.Element {
  const [picking, setPicking] = useState(false);
  const close = (): void => setPicking(false);
  const text = careerText();
  const ids = Object.keys(faces.career.twists);
  const all = twistsAmong(faces, ids);
  const locked = stillAhead(featsOf(faces, lifetime)).flatMap((feat) =>
    // One that is locked can be on all the same, where an earlier leader of a lobby chose it.
    all
      .filter(({ id }) => twistUnlock(id) === feat.id && !chosen.includes(id))
      .map((twist) => ({ twist, feat })),
  );
  const open = all.filter((one) => !locked.some(({ twist }) => twist === one));
  const toggle = (twist: string): void =>
    onChange(ids.filter((id) => chosen.includes(id) !== (id === twist)));
  const total = <Factor factor={scoreFactorOf(faces.career.twists, chosen)} />;
  return (
    <>
      <button class="plate twist twists-row" aria-haspopup="dialog" onClick={() => setPicking(true)}>
        <TwistBadge icon={twister} />
        <span class="twist-words">
          <b>{text.twists}</b>{' '}
          {chosen.length > 0 ? (
            <TwistChips game={game} ids={chosen} />
          ) : (
            <small>{text.twistsOpen({ open: open.length, all: all.length })}</small>
          )}
        </span>{' '}
        {chosen.length > 0 ? total : <span class="key">{open.length > 0 ? text.add : text.see}</span>}
      </button>
      {picking && (
        <Dialog title={text.twists} class="twists-sheet" onCancel={close}>
          <p>{text.twistsAre}</p>
          <ul class="twist-list">
            {open.map((twist) => (
              <OpenTwist
                key={twist.id}
                twist={twist}
                on={chosen.includes(twist.id)}
                onToggle={() => toggle(twist.id)}
              />
            ))}
            {locked.map((one) => (
              <LockedTwist key={one.twist.id} {...one} />
            ))}
          </ul>
          <div class="keys">
            <p role="status">
              <span aria-hidden="true">{text.score}</span> {total}
            </p>
            <button class="key on" onClick={close}>
              {commonText().done}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
