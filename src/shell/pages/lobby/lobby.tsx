import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../engine/party/limits.ts';
import type { Player, LobbyState } from '../../../engine/party/messages.ts';
import type { Party } from '../../../kit/about.ts';
import { Choice } from '../../../kit/widgets/controls.tsx';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import { BACK_ICON, PLAY_ICON, TICK_ICON } from '../../ui/icons.ts';
import { Heading, Notice } from '../../ui/page.tsx';
import { Picture } from '../../ui/picture.tsx';
import { Section } from '../../ui/section.tsx';
import type { LobbyConnection } from './lobby-connection.ts';
import { Seats } from './seats.tsx';

interface Props {
  connection: LobbyConnection;
  party: Party;
  lobby: LobbyState;
  me: Player;
}

function Looks({ connection, party, lobby, me }: Props): JSX.Element {
  // The field keeps what is typed: the host's copy of it is a round trip behind.
  const [name, setName] = useState(me.name);
  const rename = (typed: string): void => {
    setName(typed);
    connection.note({ type: 'name', name: typed.slice(0, LONGEST_NAME) });
  };
  const isTaken = (colour: string): boolean =>
    lobby.players.some((other) => other !== me && other.colour === colour && other.presence !== 'bot');
  return (
    <Section title={lobbyText().yourLooks}>
      <div class="lobby-field">
        <input
          aria-label={lobbyText().yourName}
          placeholder={lobbyText().yourName}
          maxLength={LONGEST_NAME}
          autocomplete="nickname"
          value={name}
          onInput={({ currentTarget }) => rename(currentTarget.value)}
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
              disabled={isTaken(id)}
              onChange={() => connection.note({ type: 'colour', colour: id })}
            />
          ))}
        </div>
      </div>
    </Section>
  );
}

function LeadersChoice({ connection, party, lobby, me }: Props): JSX.Element {
  const { key, name, initial, alternatives } = party.choice;
  return (
    <Section title={lobby.leader === me.id ? name() : lobbyText().leaderPicks({ choice: name() })}>
      <fieldset disabled={lobby.leader !== me.id}>
        <Choice
          name={name()}
          alternatives={alternatives.map(({ id, name: label }) => ({ id, label: label() }))}
          value={lobby.choice?.value ?? initial}
          onChange={(value) => connection.note({ type: 'choose', choice: { key, value } })}
        />
      </fieldset>
    </Section>
  );
}

function Readiness({ connection, lobby, me }: Props): JSX.Element {
  const awaited = lobby.players.filter((other) => other !== me && other.presence === 'here' && !other.ready);
  const leads = lobby.leader === me.id;
  const waiting = leads
    ? awaited.length > 0 && lobbyText().waitingFor({ names: awaited.map(({ name }) => name).join(', ') })
    : me.ready && lobbyText().waitingForStart;
  return (
    <div class="keys lobby-go">
      <p role="status">{waiting}</p>
      {leads ? (
        <button
          class="key on"
          disabled={awaited.length > 0}
          onClick={() => connection.note({ type: 'start' })}
        >
          <Icon path={PLAY_ICON} />
          {lobby.resumed ? lobbyText().playOn : lobbyText().start}
        </button>
      ) : (
        <button
          class={me.ready ? 'key' : 'key on'}
          onClick={() => connection.note({ type: 'ready', ready: !me.ready })}
        >
          {!me.ready && <Icon path={TICK_ICON} />}
          {me.ready ? lobbyText().unready : lobbyText().ready}
        </button>
      )}
    </div>
  );
}

export function Lobby(props: Props & { inTouch: boolean; onLeave(): void }): JSX.Element {
  const { connection, party, lobby, me } = props;
  const room = connection.room.value;
  return (
    <div class="page lobby">
      <header class="page-head">
        <button class="key back page-back" aria-label={lobbyText().leaveLobby} onClick={props.onLeave}>
          <Icon path={BACK_ICON} />
        </button>
        <Heading>{lobbyText().lobby}</Heading>
      </header>
      <div class="art-card banner-card">
        <Picture game={connection.game} kind="banner" />
        <p class="eyebrow">{connection.game.title()}</p>
        <p>
          <small>{room ? lobbyText().roomCode : lobbyText().noInternetNeeded}</small>
          <b class={room ? 'lobby-code' : ''}>{room?.code ?? lobbyText().nearby}</b>
        </p>
      </div>
      {!props.inTouch && <Notice>{lobbyText().holds.silent[room ? 'online' : 'nearby']}</Notice>}
      <div class="lobby-columns">
        <Section title={lobbyText().players}>
          <Seats connection={connection} party={party} lobby={lobby} you={me.id} />
        </Section>
        <div class="lobby-stack">
          {lobby.resumed ? <p class="plate">{lobbyText().resumedLobby}</p> : <Looks {...props} />}
          {!lobby.resumed && <LeadersChoice {...props} />}
          {lobby.tuned && <p class="lobby-hint">{lobbyText().tuned}</p>}
        </div>
      </div>
      <Readiness {...props} />
    </div>
  );
}
