/** The foot of the screen, under the thumb: how the player stands, the guide, and the hero's power. */
import type { JSX } from 'preact';
import { controlCap } from '../../../../kit/input/bindings.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { Bar } from '../../../../kit/widgets/toy-hud.tsx';
import { aboutText } from '../../../../locales/generated/ancient-relics/about.ts';
import { contentText } from '../../../../locales/generated/ancient-relics/content.ts';
import { hudText as text } from '../../../../locales/generated/ancient-relics/hud.ts';
import { about } from '../../about.ts';
import { RELIC_IDS } from '../../content/relics.ts';
import { TWIST_IDS } from '../../content/twists.ts';
import type { Tomb } from '../../protocol-view.ts';
import { vitalsWords } from '../../text/board.ts';
import { twistWords } from '../../text/career.ts';
import { Glyph, Stars } from './glyphs.tsx';
import { POWER_ICONS, TWIST_ICONS } from './icons.ts';
import type { Parts } from './parts.ts';
import { Thing } from './pictures.tsx';
import './tray.css';

/** At this share of full health or less, the bar warns. */
const LOW_HEALTH = 0.3;

function Vitals({ tomb, readings }: Parts & { tomb: Tomb }): JSX.Element {
  const { hp, mostHp, shield, gold } = tomb;
  const { relics, board } = readings.stage.tables;
  return (
    <>
      <span class="spoken">{vitalsWords(tomb)}</span>
      <span class="relic-vitals" aria-hidden="true">
        <Glyph name="heal" />
        <Bar class={hp <= mostHp * LOW_HEALTH ? 'relic-health low' : 'relic-health'} share={hp / mostHp}>
          {hp}/{mostHp}
        </Bar>
        <span class="relic-shield">
          <Glyph name="shield" />
          {shield}
        </span>
        <span class="relic-gold">
          <Glyph name="gold" />
          {gold}
        </span>
      </span>
      <span class="relic-legend">
        {RELIC_IDS.slice(0, board.kinds).map((id) => (
          <span key={id}>
            <Thing id={id} />
            <Glyph name={relics[id].gives} />
          </span>
        ))}
      </span>
    </>
  );
}

function Prospect({ chamber, readings }: Parts & { chamber: number }): JSX.Element {
  const { stars, movesLeft, score } = readings.standing.value;
  const spare = readings.stage.tables.chambers[chamber]?.spare[stars - 2];
  const within = spare === undefined ? 0 : (movesLeft ?? 0) - spare;
  return (
    <span class="relic-prospect">
      <b>{aboutText().chamber({ chamber })}</b>
      <Stars stars={stars} />
      <small>{text().points({ score })}</small>
      <small>{within > 0 && text().within({ moves: within })}</small>
    </span>
  );
}

function Summary(parts: Parts): JSX.Element {
  const { readings } = parts;
  const { tomb, players, turn, movesLeft } = readings.standing.value;
  const { chamber, twists } = readings.stage.setup;
  if (tomb) return <Vitals {...parts} tomb={tomb} />;
  const chosen = TWIST_IDS.filter((id) => twists?.includes(id)).slice(0, 2);
  return (
    <span class="relic-brief">
      <Glyph name="help" />
      {chamber ? (
        <Prospect {...parts} chamber={chamber} />
      ) : players.length > 1 && movesLeft !== 0 ? (
        <b class="relic-turn" style={{ color: readings.colourOf(turn) }}>
          {readings.turnWords(turn)}
        </b>
      ) : (
        <span class="relic-twists" aria-hidden={chosen.length === 0}>
          {chosen.length === 0 && text().guide}
          {chosen.map((id) => (
            <span key={id}>
              <Icon path={TWIST_ICONS[id]} />
              {twistWords(id).name}
            </span>
          ))}
        </span>
      )}
    </span>
  );
}

function PowerButton({ readings, hand, topic, focusGrid }: Parts): JSX.Element {
  const { hero, charge } = readings.player;
  const { power, chargesFrom, charge: needed } = readings.stage.tables.heroes[hero];
  const { name } = contentText().powers[power];
  const isReady = charge >= needed;
  const cap = controlCap(about, 'power');
  // A click with no count came from a key or a screen reader, which has the cell still to choose.
  const press = ({ detail }: MouseEvent): void => {
    hand.togglePower();
    // Whoever taps it too soon wants to know what it is.
    if (!isReady && detail > 0) topic.value = 'power';
    if (detail === 0 && hand.isArmed.peek()) focusGrid();
  };
  return (
    <button
      class="relic-power relic-plaque"
      style={{ '--full': Math.min(1, charge / needed) }}
      aria-label={
        isReady
          ? text().powerReady({ name })
          : text().powerCharging({ name, charge: Math.floor(charge), needed })
      }
      aria-pressed={hand.isArmed.value}
      data-ready={isReady}
      onClick={press}
    >
      <Icon path={POWER_ICONS[power]} />
      <span>
        {isReady ? (
          <b>{hand.isArmed.value ? text().cancel : name}</b>
        ) : (
          <>
            <span>
              {chargesFrom.map((id) => (
                <Thing key={id} id={id} />
              ))}
            </span>
            <small>
              {Math.floor(charge)}/{needed}
            </small>
          </>
        )}
      </span>
      {cap && <kbd>{cap}</kbd>}
    </button>
  );
}

export function Tray(parts: Parts): JSX.Element {
  return (
    <>
      <button
        class="relic-summary relic-plaque"
        aria-haspopup="dialog"
        onClick={() => (parts.topic.value = 'all')}
      >
        <span class="spoken">{text().guide}: </span>
        <Summary {...parts} />
      </button>
      <PowerButton {...parts} />
    </>
  );
}
