/** Everything that is drawn in the page rather than on a canvas. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Stage } from '../../../../kit/screen.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { Tip } from '../../../../kit/widgets/tip.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import type { ZombieWorld } from '../../protocol.ts';
import type { Part } from '../deck/machine.ts';
import type { Layout } from '../layout.ts';
import { SIEGE_ICONS } from '../looks/siege-icons.ts';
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
      <Icon path={SIEGE_ICONS.tower} label={playText().tower} />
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
  const look = `zw-tip ${lesson ? 'lesson' : ''}`;
  return <Tip class={look} picture={score} words={advice.words} skip={lesson ? undefined : skip} />;
}

/** Keeps a piece of the HUD as it is until its figures or the layout change. Preact skips an element that it has seen. */
function useKept(layout: Layout, figures: unknown[], piece: JSX.Element): JSX.Element {
  return useMemo(() => piece, [layout, JSON.stringify(figures)]);
}

export function Hud(props: Props): JSX.Element {
  const { stage, readout, layout, parts } = props;
  const { banner, remark, advice, guns, weapon, places, tray, chosen, urgent, towerHp, night } = readout;
  const wanted = night?.boss?.isExposed ? night.boss.suits : null;
  const failing = urgent.medkit === true;
  const { send, tables } = stage;
  const zones = useKept(layout, [weapon], <Zones parts={parts} layout={layout} />);
  const slots = useKept(
    layout,
    [guns, weapon, places, wanted, advice?.target],
    <Slots {...{ guns, weapon, places, wanted, advice, layout, send }} />,
  );
  const trayKeys = useKept(
    layout,
    [places, tray, chosen, urgent, advice?.target],
    <TrayKeys {...{ places, tray, chosen, urgent, advice, layout, send }} />,
  );
  const tower = useKept(
    layout,
    [towerHp, failing],
    <Tower hp={towerHp} fullHp={tables.defences.towerHp} failing={failing} />,
  );
  return (
    <>
      {failing && <div class="zw-peril" />}
      {zones}
      {slots}
      {trayKeys}
      {tower}
      <Status readout={readout} pause={stage.pause} call={() => send({ type: 'call' })} />
      {advice && !banner?.docked && <Coaching {...props} advice={advice} />}
      {remark && (
        <b key={remark.words + remark.tone} class={`zw-remark ${remark.tone}`}>
          {remark.words}
        </b>
      )}
      <div role="status">
        {banner && (
          <div key={banner.title} class={`${banner.docked ? 'zw-bulletin' : 'zw-banner'} ${banner.tone}`}>
            <b>{banner.title}</b>
            <span>{banner.detail}</span>
          </div>
        )}
      </div>
    </>
  );
}
