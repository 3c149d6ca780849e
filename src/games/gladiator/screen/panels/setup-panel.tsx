/** The start page's choices: who plays, with which fighters, against what level, and in which view. */
import type { JSX } from 'preact';
import { hasPlayed } from '../../../../kit/career.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import type { SetupProps } from '../../../../kit/screen.ts';
import { Choice } from '../../../../kit/widgets/controls.tsx';
import { Row, type Option } from '../../../../kit/widgets/option-row.tsx';
import { aboutText } from '../../../../locales/generated/gladiator/about.ts';
import { panelsText as text } from '../../../../locales/generated/gladiator/panels.ts';
import { idsOf, itemAt } from '../../../../sim/ids.ts';
import { about } from '../../about.ts';
import { FIGHTER_IDS, fighters, type FighterId } from '../../content/fighters.ts';
import { VIEW_IDS } from '../../protocol-floor.ts';
import { LEVELS, type Setup } from '../../protocol.ts';
import { fighterWords } from '../../text/content.ts';
import type { LookId } from '../figures/looks.ts';
import { Face } from '../hud/face.tsx';
import './setup-panel.css';

const USUAL_LEVEL = 2;

function fighterOptions(look: LookId): Option<FighterId | null>[] {
  return FIGHTER_IDS.map((id) => {
    const { name, role, blurb } = fighterWords(id);
    return { id, name, blurb, face: [<Face fighter={id} look={look} />, <small>{role}</small>] };
  });
}

/** Each figure, beside the best that any fighter has. */
function Figures({ id }: { id: FighterId }): JSX.Element {
  return (
    <dl class="glad-figures">
      {idsOf(text().figures).map((figure) => {
        const most = Math.max(...FIGHTER_IDS.map((other) => fighters[other][figure]));
        return (
          <div key={figure}>
            <dt>{text().figures[figure]}</dt>
            <dd>
              {fighters[id][figure]}
              <i class="meter" style={{ '--full': `${(100 * fighters[id][figure]) / most}%` }} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Opponent({ setup, change, isPerson }: SetupProps & { isPerson: boolean }): JSX.Element {
  const { opponent, ...others } = setup;
  const anyone = {
    id: null,
    name: text().anyone,
    blurb: text().anyoneBlurb,
    face: <b class="glad-anyone">?</b>,
  };
  return (
    <Row
      name={isPerson ? text().player({ number: 2 }) : text().opponent}
      layout="glad-fighters rivals"
      options={[anyone, ...fighterOptions('away')]}
      value={FIGHTER_IDS.find((id) => id === opponent) ?? null}
      choose={(id) => change(id ? { ...others, opponent: id } : others)}
    />
  );
}

/** It stands in every mode, so that two friends find it at once: choosing two turns to the mode that they can play. */
function Players({ setup, change, isForTwo }: SetupProps & { isForTwo: boolean }): JSX.Element {
  const shared = about.modes.find(({ choices }) => choices?.includes('players')) ?? about.modes[0];
  return (
    <>
      <Choice
        name={text().whoPlays}
        alternatives={[
          { id: '1', label: text().onePlayer },
          { id: '2', label: text().twoPlayers },
        ]}
        value={isForTwo ? '2' : '1'}
        onChange={(id) => change({ ...setup, players: Number(id), ...(id === '2' && { mode: shared.id }) })}
      />
      {isForTwo && <p>{text().twoHint({ device: inputDevice.value })}</p>}
    </>
  );
}

export function SetupPanel(props: SetupProps): JSX.Element {
  const { setup, change, lifetime } = props;
  // Figures and views mean nothing to one who has yet to see a fight.
  const isFirstDrill = setup.mode === about.tutorial && !hasPlayed(lifetime);
  const choices = about.modes.find(({ id }) => id === setup.mode)?.choices;
  const offers = (field: keyof Setup): boolean => choices?.includes(field) ?? false;
  const isForTwo = offers('players') && setup.players === 2;
  const fighter = FIGHTER_IDS.find((id) => id === setup.fighter) ?? itemAt(FIGHTER_IDS, 0);
  return (
    <section class="glad-setup">
      <Players {...props} isForTwo={isForTwo} />
      <Row
        name={isForTwo ? text().player({ number: 1 }) : aboutText().fighter}
        layout="glad-fighters"
        options={fighterOptions('home')}
        value={fighter}
        choose={(id) => change({ ...setup, fighter: id })}
      />
      {!isFirstDrill && <Figures id={fighter} />}
      {offers('opponent') && <Opponent {...props} isPerson={isForTwo} />}
      {offers('level') && !isForTwo && (
        <Row
          name={text().level}
          options={LEVELS.map((id) => {
            const key = `level-${id}` as const;
            return { id, name: aboutText().levels[key], blurb: text().levels[key] };
          })}
          value={LEVELS.find((id) => id === setup.level) ?? USUAL_LEVEL}
          choose={(level) => change({ ...setup, level })}
        />
      )}
      {offers('view') && !isFirstDrill && (
        <Row
          name={text().view}
          options={VIEW_IDS.map((id) => ({ id, name: text().views[id].name, blurb: text().views[id].blurb }))}
          value={VIEW_IDS.find((id) => id === setup.view) ?? VIEW_IDS[0]}
          choose={(view) => change({ ...setup, view })}
        />
      )}
    </section>
  );
}
