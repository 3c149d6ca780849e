import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import type { Forecast, RegionView } from '../../protocol.ts';
import { COMMON } from '../../text/common.ts';
import { explain, say } from '../../text/lines.ts';
import { JOURNEY, VERDICTS } from '../../text/pages.ts';
import { BOSSES, REGIONS } from '../../text/world.ts';
import { useGame } from '../desk.ts';
import { BossMoves } from '../fight/foe-window.tsx';
import { Postcard } from '../scene/postcards.tsx';
import { Button } from '../widgets/controls.tsx';
import { Facts, Panel, Window } from '../widgets/frames.tsx';

export function Odds({ forecast: { odds, verdict } }: { forecast: Forecast }): JSX.Element {
  const tone = { safe: 'green', fair: 'cyan', risky: 'amber', deadly: 'red' }[verdict];
  return <b class={tone}>{`${say(VERDICTS[verdict])} ×${formatNumber(odds)}`}</b>;
}

export function BossPanel({ boss, after }: { boss: RegionView['boss']; after?(): void }): JSX.Element {
  const { view, tables, send } = useGame();
  const going = view.errand?.to === 'boss' || view.task.id === 'to-boss';
  const challenge = (): void => {
    send({ type: 'challenge', boss: boss.id });
    after?.();
  };
  return (
    <Panel
      title={
        <span class="red">{`${say(BOSSES[boss.id])} ${say(COMMON.level, { n: tables.bosses[boss.id].level })}`}</span>
      }
    >
      {boss.beaten ? (
        <b class="green">[x] {say(JOURNEY.beaten)}</b>
      ) : (
        <Facts rows={[[say(JOURNEY.odds), <Odds forecast={boss.forecast} />]]} />
      )}
      {!boss.beaten && <BossMoves boss={boss.id} />}
      {boss.canChallenge && (
        <Button look="danger" off={going} press={challenge}>
          {say(going ? JOURNEY.onTheWay : JOURNEY.challenge)}
        </Button>
      )}
    </Panel>
  );
}

export function RegionWindow({ region, close }: { region: RegionView; close(): void }): JSX.Element {
  const { view, send } = useGame();
  const { id, boss } = region;
  const gatekeeper = view.regions[view.regions.indexOf(region) - 1]?.boss.id;
  const travel = (): void => {
    send({ type: 'travel', region: id });
    close();
  };
  return (
    <Window title={say(REGIONS[id])} close={close}>
      {region.open && <Postcard region={id} foe={boss.id} />}
      <p class="dim">{explain(REGIONS[id])}</p>
      {!region.open && gatekeeper && <p>{say(JOURNEY.closed, { boss: say(BOSSES[gatekeeper]) })}</p>}
      {region.open && (
        <>
          <Facts
            rows={[
              [say(JOURNEY.foes), say(COMMON.level, { n: region.foeLevel })],
              [say(JOURNEY.elites), <Odds forecast={region.forecast} />],
            ]}
          />
          <Button look="main" off={view.chosenRegion === id} press={travel}>
            {say(JOURNEY.go)}
          </Button>
          <BossPanel boss={boss} after={close} />
          <small>{say(JOURNEY.oddsHint)}</small>
        </>
      )}
    </Window>
  );
}
