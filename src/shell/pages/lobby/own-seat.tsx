/** What each player chooses for themselves: a name, a colour, and the game's own choice for a seat. */
import padlock from 'game-icon:padlock';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../engine/party/limits.ts';
import { isSameName } from '../../../engine/party/names.ts';
import { FeatMeter } from '../../../kit/widgets/feat.tsx';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { careerText } from '../../../locales/generated/shell/career.ts';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import { featsOf, type FeatStanding } from '../../state/feat-standings.ts';
import { readProfile, remember } from '../../state/party-profile.ts';
import { Likeness } from '../../../kit/widgets/likeness.tsx';
import { Section } from '../../ui/section.tsx';
import { seatChoiceIn, type LobbyProps, type Offer } from './lobby-parts.ts';
import './own-seat.css';

export function Looks({ connection, party, lobby, me }: LobbyProps): JSX.Element {
  // The field keeps what is being typed: the host's copy of it is a round trip behind.
  const [typed, setTyped] = useState<string | null>(null);
  const rename = (name: string): void => {
    setTyped(name);
    connection.note({ type: 'name', name: name.slice(0, LONGEST_NAME) });
  };
  const others = lobby.players.filter((other) => other !== me && other.presence !== 'bot');
  const clashes = typed !== null && others.some(({ name }) => isSameName(name, typed));
  return (
    <Section title={lobbyText().yourLooks}>
      <div class="lobby-field">
        <input
          aria-label={lobbyText().yourName}
          placeholder={lobbyText().yourName}
          maxLength={LONGEST_NAME}
          autocomplete="nickname"
          value={typed ?? me.name}
          onInput={({ currentTarget }) => rename(currentTarget.value)}
          onBlur={() => typed?.trim() || setTyped(null)}
        />
        <div class="lobby-colours" role="radiogroup" aria-label={lobbyText().yourColour}>
          {party.colours.map(({ id, name: label, css }) => (
            <input
              key={id}
              type="radio"
              name="colour"
              style={{ '--colour': css }}
              aria-label={label()}
              checked={id === me.colour}
              disabled={others.some(({ colour }) => colour === id)}
              onChange={() => connection.note({ type: 'colour', colour: id })}
            />
          ))}
        </div>
      </div>
      {clashes && (
        <p class="lobby-hint" role="status">
          {lobbyText().nameTaken({ name: me.name })}
        </p>
      )}
    </Section>
  );
}

export function SeatPicker(props: LobbyProps & { offer: Offer }): JSX.Element | null {
  const { connection, party, lobby, me, offer } = props;
  const [wanted, setWanted] = useState(() => readProfile().pick);
  /** A locked one that was pressed, to read what opens it. */
  const [asked, setAsked] = useState<string | null>(null);
  const feats = offer.faces ? featsOf(offer.faces, offer.lifetime) : [];
  const lockOn = (id: string): FeatStanding | undefined =>
    feats.find((feat) => feat.id === `${party.seatChoice?.key}:${id}` && !feat.done);
  const picked = offer.alternatives.find(({ id }) => id === wanted && !lockOn(id)) ?? offer.alternatives[0];
  // It also puts back the player's own pick after a match in which they took over a bot's.
  useEffect(() => {
    if (picked && picked.id !== me.pick) connection.note({ type: 'pick', id: me.id, pick: picked.id });
  }, [picked, me.id, me.pick]);

  const choice = seatChoiceIn(party, lobby);
  if (!choice || !picked) return null;
  const press = (id: string): void => {
    setAsked(lockOn(id) ? id : null);
    if (lockOn(id)) return;
    setWanted(id);
    remember({ pick: id });
  };
  const told = offer.alternatives.find(({ id }) => id === asked) ?? picked;
  const lock = lockOn(told.id);
  return (
    <Section title={choice.name()}>
      <div class="lobby-picks" role="radiogroup" aria-label={choice.name()}>
        {offer.alternatives.map(({ id, name, picture }) => (
          <button
            key={id}
            class={lockOn(id) ? 'locked' : ''}
            role="radio"
            aria-checked={id === picked.id}
            onClick={() => press(id)}
          >
            <Likeness id={id} picture={picture} />
            <b>{name()}</b>
            {lockOn(id) && <Icon path={padlock} label={careerText().locked} />}
          </button>
        ))}
      </div>
      <p class="lobby-pick-words" aria-live="polite">
        <span>
          <b>{told.name()}</b> · {told.blurb()}
        </span>
        {lock && <FeatMeter {...lock} />}
      </p>
    </Section>
  );
}
