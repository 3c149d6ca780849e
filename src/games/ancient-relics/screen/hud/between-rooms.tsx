/** The choices between two rooms: a charm, then a door, with wares to buy at both. It leaves the bar and the tray in sight. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { nearestToward } from '../../../../kit/input/nearest.ts';
import { usePressGuard } from '../../../../kit/widgets/press-guard.ts';
import { hudText as text } from '../../../../locales/generated/ancient-relics/hud.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { CharmId } from '../../content/charms.ts';
import type { Tomb, View } from '../../protocol-view.ts';
import type { Command } from '../../protocol.ts';
import { charmWords } from '../../text/content.ts';
import { actionOf } from '../input/buttons.ts';
import { WAYS } from '../input/ways.ts';
import './between-rooms.css';
import { CharmCard, DoorCard, WareCard } from './cards.tsx';
import { Glyph } from './glyphs.tsx';
import type { Parts } from './parts.ts';

/** The keys that move the cursor move the focus here. One that is still held from the board presses nothing. */
function steer(event: KeyboardEvent, sheet: HTMLElement): void {
  const action = actionOf(event);
  if (action === 'select' && event.repeat) event.preventDefault();
  if (!isIdOf(WAYS, action) || !(event.target instanceof HTMLElement)) return;
  const buttons = [...sheet.querySelectorAll('button')];
  const boxes = buttons.map((button) => button.getBoundingClientRect());
  buttons[nearestToward(event.target.getBoundingClientRect(), boxes, WAYS[action])]?.focus();
  event.preventDefault();
}

function Choices({ view, tomb, readings, inHand }: Parts & { view: View; tomb: Tomb }): JSX.Element {
  const { stage } = readings;
  const { tables } = stage;
  const sheet = useRef<HTMLElement>(null);
  /** The charm that is wanted, while the player chooses which to give up for it. */
  const [asked, setAsked] = useState<CharmId | null>(null);
  const wanted = asked && view.offer.includes(asked) ? asked : null;
  const step = `${view.phase} ${view.offer} ${wanted}`;
  const guard = usePressGuard(step);
  const isOwn = readings.holds(view.turn);
  const isLive = isOwn && inHand.value;
  // Not a layout effect: the pause menu holds the focus until it has closed.
  useEffect(() => {
    if (isLive) sheet.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [step, isLive]);

  const send = (command: Command): void => void (guard.admit() && stage.send(command, view.turn));
  const take = (charm: CharmId | null, drop: CharmId | null = null): void =>
    send({ type: 'charm', charm, drop });
  const choose = (charm: CharmId): void =>
    tomb.charms.length < tables.tomb.carried ? take(charm) : void (guard.admit() && setAsked(charm));
  const wares = view.wares.filter(({ ware }) => view.phase === 'charm' || !tables.wares[ware].rerolls);
  const title = wanted
    ? text().giveUpFor({ charm: charmWords(wanted).name })
    : view.phase === 'charm'
      ? text().chooseCharm
      : text().chooseDoor({ room: tomb.room + 1 });
  return (
    <section
      ref={sheet}
      class="relic-choices"
      role="dialog"
      aria-label={title}
      data-ready={guard.ready.value}
      onKeyDown={(event) => steer(event, event.currentTarget)}
    >
      <header>
        {view.players.length > 1 && (
          <p class="eyebrow" style={{ color: readings.colourOf(view.turn) }}>
            {readings.turnWords(view.turn)}
          </p>
        )}
        <h2>{title}</h2>
        {wanted && <small>{charmWords(wanted).blurb}</small>}
      </header>
      <fieldset disabled={!isOwn}>
        <div class="relic-cards">
          {wanted
            ? tomb.charms.map((id) => <CharmCard key={id} id={id} choose={() => take(wanted, id)} />)
            : view.offer.map((id) => <CharmCard key={id} id={id} choose={() => choose(id)} />)}
          {view.doors.map((door, place) => (
            <DoorCard
              key={place}
              door={door}
              tables={tables}
              choose={() => send({ type: 'door', door: place })}
            />
          ))}
        </div>
        <div class="relic-wares">
          {!wanted && (
            <p class="relic-purse" aria-hidden="true">
              <span>
                <Glyph name="heal" /> {tomb.hp}/{tomb.mostHp}
              </span>
              <span>
                <Glyph name="gold" /> {tomb.gold}
              </span>
            </p>
          )}
          {!wanted &&
            wares.map((ware) => (
              <WareCard
                key={ware.ware}
                ware={ware}
                tables={tables}
                buy={() => send({ type: 'buy', ware: ware.ware })}
              />
            ))}
          {view.phase === 'charm' && (
            <button class="relic-ware" onClick={() => (wanted ? setAsked(null) : take(null))}>
              <small>{wanted ? text().back : text().takeNone}</small>
            </button>
          )}
        </div>
      </fieldset>
    </section>
  );
}

export function BetweenRooms(parts: Parts): JSX.Element | null {
  const view = parts.readings.view.value;
  const isChoosing = view.phase === 'charm' || view.phase === 'door';
  if (!view.tomb || !isChoosing || parts.readings.isInRoom.value) return null;
  const { bar, tray, isWide } = parts.layout.value;
  const bounds = {
    paddingTop: `${bar.top + bar.height}px`,
    bottom: isWide ? 0 : `calc(100% - ${tray.top}px)`,
  };
  return (
    <div class="relic-between" style={bounds}>
      <Choices {...parts} view={view} tomb={view.tomb} />
    </div>
  );
}
