/** Everything that is drawn in the page rather than on a canvas. */
import towerIcon from 'game-icon:white-tower';
import type { JSX } from 'preact';
import type { Stage } from '../../../../kit/screen.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { Tip } from '../../../../kit/widgets/tip.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import type { ZombieWorld } from '../../protocol.ts';
import type { Part } from '../deck/machine.ts';
import type { Layout } from '../layout.ts';
import type { Advice } from './coach.ts';
import { Slots, TrayKeys, Zones } from './controls.tsx';
import type { Readout } from './readout.ts';
import { Pips, Status } from './status.tsx';

interface Props {
  stage: Stage<ZombieWorld>;
  readout: Readout;
  layout: Layout;
  parts: readonly Part[];
  skip(): void;
}

function Tower({ hp, fullHp, failing }: { hp: number; fullHp: number; failing: boolean }): JSX.Element {
  return (
    <div class={`zw-tower zw-plate ${failing ? 'failing' : ''}`}>
      <Icon path={towerIcon} label={playText().tower} />
      <b key={hp}>{hp}</b>
      <div class="meter" style={{ '--full': `${(hp / fullHp) * 100}%` }} />
    </div>
  );
}

function Coaching({ advice, readout: { lesson }, skip }: Props & { advice: Advice }): JSX.Element {
  const score = lesson && (
    <b>
      {contentText().weapons[lesson.weapon].name} <Pips lit={lesson.kills} of={lesson.needed} />
    </b>
  );
  const look = `zw-tip zw-plate ${lesson ? 'lesson' : ''} ${advice.aloft ? 'aloft' : ''}`;
  return <Tip class={look} picture={score} words={advice.words} skip={lesson ? undefined : skip} />;
}

export function Hud(props: Props): JSX.Element {
  const { stage, readout, layout, parts } = props;
  const { banner, remark, advice } = readout;
  const failing = readout.urgent.medkit === true;
  return (
    <>
      {failing && <div class="zw-peril" />}
      <Zones parts={parts} layout={layout} />
      <Slots readout={readout} layout={layout} send={stage.send} />
      <TrayKeys readout={readout} layout={layout} send={stage.send} />
      <Tower hp={readout.towerHp} fullHp={stage.tables.defences.towerHp} failing={failing} />
      <Status readout={readout} pause={stage.pause} />
      {advice && <Coaching {...props} advice={advice} />}
      {remark && (
        <b key={remark.words + remark.tone} class={`zw-remark ${remark.tone}`}>
          {remark.words}
        </b>
      )}
      <div role="status">
        {banner && (
          <div key={banner.title} class={`zw-banner ${banner.tone}`}>
            <b>{banner.title}</b>
            <span>{banner.detail}</span>
          </div>
        )}
      </div>
    </>
  );
}
