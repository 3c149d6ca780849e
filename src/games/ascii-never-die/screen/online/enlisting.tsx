/** The hero's own panel: the choice to enlist, and then its rating and its card. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { labelOf } from '../../../../kit/server.ts';
import { arenaText } from '../../../../locales/generated/ascii-never-die/arena.ts';
import { onlineText } from '../../../../locales/generated/ascii-never-die/online.ts';
import { HOURS_BETWEEN_DUELS, MOST_HEROES, type EnlistedHero } from '../../../../net/arena.ts';
import { flawOf, type Label } from '../../protocol-card.ts';
import { duration } from '../../text/duration.ts';
import { CardLabel } from '../arena/card.tsx';
import { explainFlaw } from '../arena/challenge.ts';
import { useDesk, useGame } from '../desk.ts';
import { Button } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';
import { enlist, withdraw, type Page } from './client.ts';
import { useRequest } from './use-request.ts';
import type { Visit } from './visit.ts';

export interface HeroProps {
  visit: Visit;
  page: Page;
  hero: EnlistedHero<Label>;
}

/** Why a server would refuse the hero that is being played, or null. */
function useObjection(): string | null {
  const { stage } = useDesk();
  const { view, tables } = useGame();
  if (stage.setup.tuning) return onlineText().objections.tuned;
  if (stage.isCopy || view.hero.restored) return onlineText().objections.copied;
  const flaw = flawOf(view.arena.today, tables);
  return (
    flaw && arenaText().withCause({ refusal: arenaText().linkFaults.impossible, cause: explainFlaw(flaw) })
  );
}

export function Enlisting({ visit, page }: Omit<HeroProps, 'hero'>): JSX.Element {
  const { today } = useGame().view.arena;
  const { busy, failure, make } = useRequest();
  const words = onlineText().enlisting;
  const isFull = page.heroes.length >= MOST_HEROES;
  const objection = useObjection() ?? (isFull ? onlineText().objections.full({ most: MOST_HEROES }) : null);
  return (
    <Panel title={words.title}>
      <CardLabel card={today} />
      <p>{words.offer({ hours: HOURS_BETWEEN_DUELS })}</p>
      {objection ? (
        <p class="amber">{objection}</p>
      ) : (
        <>
          <small>{words.sent({ server: labelOf(visit.server) })}</small>
          <Button look="main" off={busy} press={() => make(() => visit.change(enlist(visit.server, today)))}>
            {words.enlist}
          </Button>
        </>
      )}
      <p class="red online-outcome" role="alert">
        {failure}
      </p>
    </Panel>
  );
}

export function Enlisted({ visit, page, hero, isPlayed }: HeroProps & { isPlayed?: boolean }): JSX.Element {
  const { today } = useGame().view.arena;
  const { busy, failure, make } = useRequest();
  const [sent, setSent] = useState(false);
  const canUpdate = useObjection() === null && isPlayed;
  const words = onlineText().enlisted;
  const rank = page.current.own.find((line) => line.hero === hero.id)?.rank;
  const waitMinutes = Math.max(1, Math.ceil((hero.dueMs - page.nowMs) / 60_000));
  const hasGrown = canUpdate && today.level > hero.label.level;
  const update = async (): Promise<void> => {
    setSent(false);
    await visit.change(enlist(visit.server, today));
    setSent(true);
  };
  return (
    <Panel title={words.title}>
      <div class="spread">
        <CardLabel card={hero.label} note={arenaText().score(hero)} />
        <p class="online-rating">
          <b class="headline-figure green">
            <span class="spoken">{words.rating} </span>
            {hero.rating}
          </b>
          <small>{rank ? words.rank({ rank, total: page.current.total }) : words.unplaced}</small>
        </p>
      </div>
      <small>{words.next({ time: duration(60 * waitMinutes) })}</small>
      {hasGrown && <p class="amber">{words.grown({ n: today.level })}</p>}
      <div class="actions">
        {canUpdate && (
          <Button {...(hasGrown && { look: 'main' })} off={busy} press={() => make(update)}>
            {words.update}
          </Button>
        )}
        <Button
          look="danger"
          off={busy}
          press={() => make(() => visit.change(withdraw(visit.server, hero.id)))}
        >
          {words.withdraw}
        </Button>
      </div>
      <p class={`online-outcome ${failure ? 'red' : 'green'}`} role="status">
        {failure || (sent && !hasGrown && words.updated)}
      </p>
    </Panel>
  );
}
