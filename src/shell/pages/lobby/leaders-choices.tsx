/** What the leader picks for everyone: the mode, the game's own choice, and the twists. */
import type { JSX } from 'preact';
import { Choice } from '../../../kit/widgets/controls.tsx';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import { startText } from '../../../locales/generated/shell/start.ts';
import { modeUnlock, openTo } from '../../../sim/career.ts';
import type { JsonObject } from '../../../sim/game.ts';
import { TwistPicker } from '../../features/twists/twist-picker.tsx';
import { withEarnedBy } from '../../state/career.ts';
import { modeOf, setupFor, twistsIn } from '../../state/choices.ts';
import { Section } from '../../ui/section.tsx';
import { TwistList } from '../../ui/twists.tsx';
import type { LobbyProps, Offer } from './lobby-parts.ts';

type Props = LobbyProps & { offer: Offer };

/** Tells the lobby the leader's choices with `changes` made, as their mode takes them, and with what the leader has earned. */
export function choose({ connection, lobby, offer }: Props, changes: JsonObject): void {
  const before = connection.choices.value ?? lobby.choices;
  const wanted = { ...before, ...changes };
  const [mode, career] = [modeOf(connection.game, wanted), offer.faces?.career];
  const setup = setupFor(mode, wanted, career?.twistModes.includes(mode.id) ? twistsIn(wanted) : []);
  const choices = career
    ? withEarnedBy(career, offer.lifetime, mode.id, setup, modeOf(connection.game, before).id)
    : setup;
  connection.note({ type: 'choose', choices });
}

export function LeadersChoices(props: Props): JSX.Element {
  const { connection, party, lobby, me, offer } = props;
  const { game } = connection;
  const { faces, lifetime } = offer;
  const leads = lobby.leader === me.id;
  const choices = connection.choices.value ?? lobby.choices;
  const mode = modeOf(game, choices);
  const modes = party.modes
    .filter((id) => id === mode.id || !leads || !faces || openTo(faces.career, lifetime)(modeUnlock(id)))
    .map((id) => ({ id, label: modeOf(game, { mode: id }).name() }));
  const { choice } = party;
  return (
    <Section title={leads ? lobbyText().match : lobbyText().leaderPicks}>
      <fieldset class="lobby-choices" disabled={!leads}>
        {party.modes.length > 1 && (
          <>
            <Choice
              name={startText().mode}
              alternatives={modes}
              value={mode.id}
              onChange={(id) => choose(props, { mode: id })}
            />
            <p>{mode.blurb()}</p>
          </>
        )}
        {choice && (
          <Choice
            name={choice.name()}
            alternatives={choice.alternatives.map(({ id, name }) => ({ id, label: name() }))}
            value={choice.alternatives.find(({ id }) => id === choices[choice.key])?.id ?? choice.initial}
            onChange={(id) => choose(props, { [choice.key]: id })}
          />
        )}
      </fieldset>
      {leads && faces?.career.twistModes.includes(mode.id) ? (
        <TwistPicker
          game={game}
          faces={faces}
          lifetime={lifetime}
          chosen={twistsIn(choices)}
          onChange={(twists) => choose(props, { twists })}
        />
      ) : (
        <TwistList game={game} ids={twistsIn(choices)} />
      )}
    </Section>
  );
}
