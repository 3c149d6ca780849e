/** The online Arena. No request is made before this is on the screen. */
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { explainFault, labelOf } from '../../../../kit/server.ts';
import { onlineText } from '../../../../locales/generated/ascii-never-die/online.ts';
import type { ServerFault } from '../../../../net/http.ts';
import { birthOf } from '../../protocol-card.ts';
import { CardLabel } from '../arena/card.tsx';
import { useGame } from '../desk.ts';
import { Button } from '../widgets/controls.tsx';
import { Opener, Panel, Window } from '../widgets/frames.tsx';
import type { Page } from './client.ts';
import { Duels } from './duels.tsx';
import { Enlisted, Enlisting } from './enlisting.tsx';
import { LastSeason, Season } from './standings.tsx';
import { Visit } from './visit.ts';
import './online.css';

function Trouble({ fault, visit }: { fault: ServerFault; visit?: Visit }): JSX.Element {
  const { trouble } = onlineText();
  const hasNone = ['no-server', 'no-database', 'bad-address'].includes(fault);
  return (
    <Panel title={<span class="red">{trouble.title}</span>}>
      <p role="alert">{explainFault(fault)}</p>
      <small>{visit?.page.value ? trouble.stale : hasNone ? trouble.noServer : trouble.later}</small>
      {visit && (
        <Button off={visit.loading.value} press={() => visit.refresh()}>
          {trouble.again}
        </Button>
      )}
    </Panel>
  );
}

/** A hero in another slot, or one whose story has ended, fights on. */
function Others({ visit, page, heroes }: { visit: Visit; page: Page; heroes: Page['heroes'] }): JSX.Element {
  return (
    <Panel title={onlineText().others}>
      {heroes.map((hero) => (
        <Opener
          key={hero.id}
          look="row"
          window={(close) => (
            <Window title={hero.label.name} close={close}>
              <Enlisted visit={visit} page={page} hero={hero} />
              <Duels visit={visit} page={page} hero={hero} />
            </Window>
          )}
        >
          <CardLabel card={hero.label} />
          <b class="green">{hero.rating}</b>
        </Opener>
      ))}
    </Panel>
  );
}

function Grounds({ visit, page }: { visit: Visit; page: Page }): JSX.Element {
  const { today } = useGame().view.arena;
  const hero = page.heroes.find(({ birth }) => birth === birthOf(today));
  const others = page.heroes.filter((other) => other !== hero);
  return (
    <>
      {hero ? (
        <Enlisted visit={visit} page={page} hero={hero} isPlayed />
      ) : (
        <Enlisting visit={visit} page={page} />
      )}
      {hero && <Duels visit={visit} page={page} hero={hero} />}
      {others.length > 0 && <Others visit={visit} page={page} heroes={others} />}
      <Season page={page} />
      {page.last.total > 0 && <LastSeason table={page.last} />}
    </>
  );
}

function Connected({ server }: { server: URL }): JSX.Element {
  const visit = useMemo(() => new Visit(server), [server.href]);
  useEffect(() => visit.begin(), [visit]);
  const [page, fault] = [visit.page.value, visit.fault.value];
  const state = fault ? 'down' : page ? 'up' : 'dialling';
  return (
    <>
      <p class="spread dim">
        <span class="grow">
          <span aria-hidden="true">$ telnet </span>
          {labelOf(server)}
        </span>
        <b class={{ down: 'red', up: 'green', dialling: 'amber' }[state]}>[{onlineText().line[state]}]</b>
      </p>
      {fault && <Trouble fault={fault} visit={visit} />}
      {page && <Grounds visit={visit} page={page} />}
    </>
  );
}

export function OnlineArena({ server }: { server: URL | null }): JSX.Element {
  return server ? <Connected server={server} /> : <Trouble fault="bad-address" />;
}
