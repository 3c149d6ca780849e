/** The ways into a shared match: host or join nearby, and open or join a room. */
import radio from 'game-icon:aerial-signal';
import globe from 'game-icon:wireframe-globe';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { About, Party } from '../../../kit/about.ts';
import { settings } from '../../../kit/settings.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import type { NearbyLink } from '../../../net/nearby.ts';
import { readRoomCode, readServer, serverIn } from '../../../net/room-address.ts';
import type { JsonObject } from '../../../sim/game.ts';
import { SHARED_SLOT } from '../../../storage/slot-names.ts';
import { ReplaceDialog } from '../../features/saves/replace-dialog.tsx';
import { ServerField } from '../../features/settings/server-field.tsx';
import { library } from '../../state/library-cache.ts';
import { broughtTo } from '../../state/lobby-setups.ts';
import { readProfile, recentWayBack } from '../../state/party-profile.ts';
import { startAddress } from '../../state/route.ts';
import { BACK_ICON } from '../../ui/icons.ts';
import { Heading } from '../../ui/page.tsx';
import { Picture } from '../../ui/picture.tsx';
import { EntryField } from './codes.tsx';
import { FaultNotice } from './fault-notice.tsx';
import { LobbyConnection, type Fault } from './lobby-connection.ts';
import { JoinDialog } from './pairing.tsx';

/** What a link asks for: a room, and perhaps the server that it is on. */
export interface Invitation {
  code: string;
  server: string | null;
}

interface Props {
  game: About;
  party: Party;
  invitation: Invitation | null;
  fault: Fault | null;
  onFault(fault: Fault): void;
  onConnect(connection: LobbyConnection): void;
}

function Way(props: {
  icon: string;
  title: string;
  blurb: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="plate lobby-way" aria-label={props.title}>
      <header>
        <Icon path={props.icon} />
        <h2>{props.title}</h2>
        <p>{props.blurb}</p>
      </header>
      {props.children}
    </section>
  );
}

function Nearby({ game, party, onConnect }: Props): JSX.Element {
  const [above, setAbove] = useState<'join' | 'replace' | null>(null);
  const close = (): void => setAbove(null);
  const save = library.value?.saves.find((each) => each.game === game.id && each.slot === SHARED_SLOT);
  const wayBack = recentWayBack();
  const hasSeat = wayBack?.game === game.id && wayBack.room === null;
  const host = (resumes: boolean): void => {
    const brought = resumes ? null : broughtTo(game, party);
    const setup: JsonObject = brought?.tuning === undefined ? {} : { tuning: brought.tuning };
    const { seating } = readProfile();
    onConnect(new LobbyConnection(game, { slot: SHARED_SLOT, resumes, setup, seating }, brought));
  };
  const join = (link: NearbyLink, port: MessagePort): void => {
    const connection = new LobbyConnection(game, null);
    connection.addNearby(link, port);
    onConnect(connection);
  };
  return (
    <Way icon={radio} title={lobbyText().nearby} blurb={lobbyText().nearbyBlurb}>
      <div class="keys">
        {save && (
          <button class="key on lobby-resume" onClick={() => host(true)}>
            {lobbyText().resume}
            {save.readable && <small>{game.standing(save.summary.marks)}</small>}
          </button>
        )}
        <button class="key" onClick={() => (save ? setAbove('replace') : host(false))}>
          {lobbyText().hostNearby}
        </button>
        <button class={hasSeat ? 'key on' : 'key'} onClick={() => setAbove('join')}>
          {lobbyText().joinNearby}
        </button>
      </div>
      {hasSeat && <p class="lobby-hint">{lobbyText().seatKept}</p>}
      {above === 'join' && <JoinDialog onPaired={join} onClose={close} />}
      {above === 'replace' && save && (
        <ReplaceDialog game={game} saves={[save]} onReplace={() => host(false)} onCancel={close} />
      )}
    </Way>
  );
}

function Online({ game, party, invitation, fault, onFault, onConnect }: Props): JSX.Element {
  const usual = readServer(settings.value.server, location.href);
  const named = invitation?.server ? readServer(invitation.server, location.href) : usual;
  const enter = (server: URL | null, typed: string | null): void => {
    const code = typed === null ? null : readRoomCode(typed);
    if (!server) return onFault({ name: 'bad-server' });
    if (typed !== null && code === null) return onFault({ name: 'bad-room-code' });
    const connection = new LobbyConnection(game, null, code === null ? broughtTo(game, party) : null);
    void connection.enterRoom(server, code);
    onConnect(connection);
  };
  // A link to another server than the player's own is followed only once they have seen which.
  const stranger = invitation && named && named.href !== usual?.href ? named : null;
  useEffect(() => {
    if (invitation && !stranger) enter(named, invitation.code);
  }, []);
  const enterTyped = (typed: string): void => {
    const server = serverIn(typed);
    enter(server === null ? usual : readServer(server, location.href), typed);
  };
  return (
    <Way icon={globe} title={lobbyText().online} blurb={lobbyText().onlineBlurb}>
      <div class="keys">
        {invitation && stranger && (
          <button class="key on lobby-resume" onClick={() => enter(stranger, invitation.code)}>
            {lobbyText().joinRoom}
            <small>{stranger.host}</small>
          </button>
        )}
        <button class="key" onClick={() => enter(usual, null)}>
          {lobbyText().openRoom}
        </button>
      </div>
      {broughtTo(game, party).tuning !== undefined && <p class="lobby-hint">{lobbyText().tuningStays}</p>}
      <EntryField
        name={lobbyText().roomCode}
        action={lobbyText().joinRoom}
        initial={readProfile().room}
        onEnter={enterTyped}
      />
      {(fault?.name === 'no-server' || fault?.name === 'bad-server') && <ServerField />}
    </Way>
  );
}

export function EntryMenu(props: Props): JSX.Element {
  const { game, party, fault } = props;
  return (
    <div class="page lobby">
      <header class="page-head">
        <a class="key back page-back" href={startAddress(game)} aria-label={game.title()}>
          <Icon path={BACK_ICON} />
        </a>
        <Heading>{lobbyText().title}</Heading>
      </header>
      <div class="art-card banner-card">
        <Picture game={game} kind="banner" />
        <p class="eyebrow">{game.title()}</p>
        <b>{lobbyText().howMany({ most: party.colours.length })}</b>
      </div>
      <FaultNotice fault={fault} />
      <div class="lobby-columns">
        <Nearby {...props} />
        <Online {...props} />
      </div>
    </div>
  );
}
