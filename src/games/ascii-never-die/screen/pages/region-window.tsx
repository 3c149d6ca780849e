import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { type Toned } from '../../../../locales/message.ts';
import type { Forecast, RegionView } from '../../protocol.ts';
import { useGame } from '../desk.ts';
import { BossMoves } from '../fight/foe-window.tsx';
import { Postcard } from '../scene/postcards.tsx';
import { Button } from '../widgets/controls.tsx';
import { Facts, Panel, Window, Words } from '../widgets/frames.tsx';

function oddsOf({ odds, verdict }: Forecast): Toned {
  return {
    tone: { safe: 'green', fair: 'cyan', risky: 'amber', deadly: 'red' }[verdict],
    text: contentText().names.times({ name: pagesText().verdicts[verdict], n: formatNumber(odds) }),
  };
}

function Odds({ forecast }: { forecast: Forecast }): JSX.Element {
  return <Words words={[oddsOf(forecast)]} />;
}

export function OddsLine({ forecast }: { forecast: Forecast }): JSX.Element {
  const blanks = { label: pagesText().journey.odds, value: oddsOf(forecast) };
  return (
    <span class="own-line">
      <Words words={contentText().names.labelled.toned(blanks)} />
    </span>
  );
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
        <span class="red">
          {commonText().levelled({ name: foesText()[boss.id].name, n: tables.bosses[boss.id].level })}
        </span>
      }
    >
      {boss.beaten ? (
        <b class="green">[x] {pagesText().journey.beaten}</b>
      ) : (
        <Facts rows={[[pagesText().journey.odds, <Odds forecast={boss.forecast} />]]} />
      )}
      {!boss.beaten && <BossMoves boss={boss.id} />}
      {boss.canChallenge && (
        <Button look="danger" off={going} press={challenge}>
          {going ? pagesText().journey.onTheWay : pagesText().journey.challenge}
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
    <Window title={contentText().regions[id].name} close={close}>
      {region.open && <Postcard region={id} foe={boss.id} />}
      <p class="dim">{contentText().regions[id].about}</p>
      {!region.open && gatekeeper && (
        <p>{pagesText().journey.closed({ boss: foesText()[gatekeeper].name })}</p>
      )}
      {region.open && (
        <>
          <Facts
            rows={[
              [pagesText().journey.foes, commonText().level({ n: region.foeLevel })],
              [pagesText().journey.elites, <Odds forecast={region.forecast} />],
            ]}
          />
          <Button look="main" off={view.chosenRegion === id} press={travel}>
            {pagesText().journey.go}
          </Button>
          <BossPanel boss={boss} after={close} />
          <small>{pagesText().journey.oddsHint}</small>
        </>
      )}
    </Window>
  );
}
