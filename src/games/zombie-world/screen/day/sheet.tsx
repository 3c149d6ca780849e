/** What the day's two screens share: the sky with the week on it, the forecast, and the one main button. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Stage } from '../../../../kit/screen.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { usePressGuard } from '../../../../kit/widgets/press-guard.ts';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { dayText } from '../../../../locales/generated/zombie-world/day.ts';
import type { Tables } from '../../content/tables.ts';
import type { SiegeView } from '../../protocol-siege.ts';
import type { View, ZombieWorld } from '../../protocol.ts';
import { conditionWords, weaknessOf } from '../../words.ts';
import { WAVE_ICONS } from '../hud/icons.ts';
import { BossFace } from '../hud/painting.tsx';
import { PauseKey } from '../hud/status.tsx';
import { CONDITION_ICONS, SIEGE_ICONS } from '../looks/siege-icons.ts';

export interface DayProps {
  stage: Stage<ZombieWorld>;
  view: View;
  siege: SiegeView;
  paused: boolean;
}

function Week({ night, bosses }: { night: number; bosses: SiegeView['bosses'] }): JSX.Element {
  return (
    <div class="zw-week" aria-hidden="true">
      {bosses.map((boss, index) => (
        <i class={index + 1 < night ? 'held' : index + 1 === night ? 'next' : ''}>
          <Icon path={boss ? SIEGE_ICONS.boss : WAVE_ICONS.night} />
        </i>
      ))}
      <Icon path={SIEGE_ICONS.rescue} />
    </div>
  );
}

export function Forecast({
  view,
  siege,
  tables,
}: {
  view: View;
  siege: SiegeView;
  tables: Tables;
}): JSX.Element {
  const { condition } = siege.forecast;
  const { name, blurb } = conditionWords(condition, tables);
  const boss = siege.bosses[view.day - 1];
  return (
    <section class="zw-forecast">
      <Icon path={CONDITION_ICONS[condition]} />
      <p>
        <b>{dayText().tonight({ condition: name })}</b> {blurb}
      </p>
      {boss && (
        <>
          <BossFace id={boss} />
          <p class="zw-foe">
            <strong>{contentText().zombies[boss].name}</strong> {weaknessOf(boss, tables)}
          </p>
        </>
      )}
    </section>
  );
}

interface Props extends DayProps {
  title: string;
  action: string;
  act(): void;
  children: ComponentChildren;
}

export function Sheet({ stage, view, siege, paused, title, action, act, children }: Props): JSX.Element {
  const guard = usePressGuard(String(paused));
  const dialog = useRef<HTMLDivElement>(null);
  const isReady = guard.ready.value;
  useEffect(() => dialog.current?.focus({ preventScroll: true }), [guard]);
  // A thumb that is still working the trigger keeps the day shut until it rests.
  const stall = (): void => {
    if (!isReady && view.phase === 'day') guard.wait();
  };
  return (
    <div
      ref={dialog}
      class={`zw-sheet ${view.phase}`}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      hidden={paused}
      onPointerDown={stall}
    >
      <header>
        <div>
          <h2>{title}</h2>
          <p>{dayText().toGo({ nights: siege.bosses.length - view.day + 1 })}</p>
        </div>
        <Week night={view.day} bosses={siege.bosses} />
        <PauseKey pause={stage.pause} />
        <div class="zw-lookout" aria-hidden="true">
          <Icon path={SIEGE_ICONS.tower} />
        </div>
      </header>
      <div class="zw-sheet-body" inert={!isReady || stage.watching}>
        {children}
      </div>
      <footer>
        <button class="key on" disabled={!isReady || stage.watching} onClick={() => guard.admit() && act()}>
          {action}
        </button>
      </footer>
    </div>
  );
}
