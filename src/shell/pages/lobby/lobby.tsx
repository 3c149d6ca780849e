import type { JSX } from 'preact';
import type { Player } from '../../../engine/party/messages.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import { modeOf } from '../../state/choices.ts';
import { BACK_ICON } from '../../ui/icons.ts';
import { Heading, Notice } from '../../ui/page.tsx';
import { Picture } from '../../ui/picture.tsx';
import { Section } from '../../ui/section.tsx';
import { LeadersChoices } from './leaders-choices.tsx';
import { useOffer, type LobbyProps, type Offer } from './lobby-parts.ts';
import { Looks, SeatPicker } from './own-seat.tsx';
import { Readiness } from './readiness.tsx';
import { Seats } from './seats.tsx';

function Choices({ offer, ...props }: LobbyProps & { offer: Offer | undefined }): JSX.Element {
  if (props.lobby.resumed) return <p class="plate">{lobbyText().resumedLobby}</p>;
  return (
    <>
      {offer && <SeatPicker {...props} offer={offer} />}
      <Looks {...props} />
      {offer && <LeadersChoices {...props} offer={offer} />}
    </>
  );
}

/** The leader's choices are far down a phone's page, so its head repeats them. */
function headlineOf({ connection: { game }, party, lobby: { choices } }: Omit<LobbyProps, 'me'>): string {
  const { choice } = party;
  const chosen = choice?.alternatives.find(({ id }) => id === (choices[choice.key] ?? choice.initial));
  const mode = party.modes.length > 1 ? modeOf(game, choices).name() : game.title();
  return [mode, chosen?.name()].filter(Boolean).join(' · ');
}

interface Props extends Omit<LobbyProps, 'me'> {
  /** Undefined for one who waits for a seat. */
  me: Player | undefined;
  inTouch: boolean;
  onLeave(): void;
}

export function Lobby({ me, inTouch, onLeave, ...props }: Props): JSX.Element {
  const { connection, party, lobby } = props;
  const room = connection.room.value;
  const offer = useOffer(connection, party);
  const isTuningLeft = room && connection.brought?.tuning !== undefined;
  return (
    <div class="page lobby">
      <header class="page-head">
        <button class="key back page-back" aria-label={lobbyText().leaveLobby} onClick={onLeave}>
          <Icon path={BACK_ICON} />
        </button>
        <Heading>{lobbyText().lobby}</Heading>
      </header>
      <div class="art-card banner-card">
        <Picture game={connection.game} kind="banner" />
        <p class="eyebrow">{headlineOf(props)}</p>
        <p>
          <small>{room ? lobbyText().roomCode : lobbyText().noInternetNeeded}</small>
          <b class={room ? 'lobby-code' : ''}>{room?.code ?? lobbyText().nearby}</b>
        </p>
      </div>
      {!inTouch && <Notice>{lobbyText().holds.silent[room ? 'online' : 'nearby']}</Notice>}
      {isTuningLeft && <Notice>{lobbyText().tuningStays}</Notice>}
      {!me && (
        <p class="plate" role="status">
          {lobbyText().noSeatYet}
        </p>
      )}
      <div class="lobby-columns">
        <Section title={lobbyText().players}>
          <Seats {...props} you={me?.id ?? 0} />
        </Section>
        <div class="lobby-stack">
          {me && <Choices {...props} me={me} offer={offer} />}
          {lobby.tuned && <p class="lobby-hint">{lobbyText().tuned}</p>}
        </div>
      </div>
      {me && <Readiness {...props} me={me} offer={offer} />}
    </div>
  );
}
