/** What follows a wave's cards on the Tour: the market, and the choice of a gate. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { inputDevice } from '../../../../kit/input/device.ts';
import { keyCap } from '../../../../kit/input/keyboard.ts';
import { usePressGuard } from '../../../../kit/widgets/press-guard.ts';
import { tourText as text } from '../../../../locales/generated/last-wave/tour.ts';
import { about } from '../../about.ts';
import type { CrossroadsView } from '../../protocol-tour.ts';
import type { Command } from '../../protocol.ts';
import { useChoiceKeys } from './choice-keys.ts';
import { Gate } from './gate.tsx';
import { Market } from './market.tsx';
import type { HudParts } from './parts.ts';
import { BossAhead } from './tour-hud.tsx';
import './crossroads.css';

export function Crossroads(props: HudParts & { crossroads: CrossroadsView }): JSX.Element {
  const { stage, controls, crossroads } = props;
  const { gates } = crossroads;
  const element = useRef<HTMLDivElement>(null);
  const guard = usePressGuard();
  const ready = guard.ready.value;
  const send = (command: Command): void => {
    if (guard.admit()) stage.send(command);
  };
  const choose = (gate: number): void => {
    if (gate < gates.length) send({ type: 'gate', gate });
  };
  useChoiceKeys(controls, element, ready, { choose });
  const words = text().gates;
  const [heading, hint] = gates.length > 1 ? [words.choose, words.hint] : [words.last, words.lastHint];
  return (
    <div
      ref={element}
      class="wave-offer wave-crossroads"
      role="dialog"
      aria-label={heading}
      aria-busy={!ready}
    >
      <header>
        <h2>{heading}</h2>
        <p>{hint}</p>
      </header>
      <div class="wave-gates">
        {gates.map((gate, place) => (
          <Gate
            key={gate.wave}
            gate={gate}
            tables={stage.tables}
            cap={inputDevice.value === 'keys' ? keyCap(about, `card-${place + 1}`) : ''}
            onPress={() => choose(place)}
          />
        ))}
      </div>
      <Market {...props} send={send} />
      <BossAhead boss={props.readings.boss.value} tables={stage.tables} />
    </div>
  );
}
