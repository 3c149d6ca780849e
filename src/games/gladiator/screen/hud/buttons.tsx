/** One player's buttons. For keys and pads they are a row that says which does what. */
import type { JSX } from 'preact';
import { inputDevice } from '../../../../kit/input/device.ts';
import { ActionButton, StickView } from '../../../../kit/input/stick-view.tsx';
import { settings } from '../../../../kit/settings.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { coachingText } from '../../../../locales/generated/gladiator/coaching.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { SIDES } from '../../protocol-view.ts';
import { capFor } from '../controls/bindings.ts';
import type { Hands } from '../controls/hands.ts';
import './buttons.css';
import { controlFace, type Buttoned } from './control-faces.ts';
import { topicNow, TOPICS } from './coaching.tsx';
import type { HudParts } from './parts.ts';

type Props = HudParts & { hands: Hands };

const WALKS: readonly Buttoned[] = ['left', 'right'];
const BLOWS = {
  bout: ['own', 'guard', 'light'],
  duel: ['dodge', 'own', 'heavy', 'guard', 'light'],
} as const;

function ControlButton({
  control,
  isTaught,
  ...props
}: Props & { control: Buttoned; isTaught: boolean }): JSX.Element {
  const { hands, readings, stage } = props;
  const { loadout, ownCharge } = readings.sides[itemAt(SIDES, hands.grip.seat)];
  const { name, icon } = controlFace(control, loadout.value.fighter, stage.tables);
  return (
    <ActionButton
      label={name}
      class={`glad-${control} ${hands.held[control].value > 0 ? 'down' : ''} ${isTaught ? 'taught' : ''}`}
      element={hands.buttons[control]}
      charge={control === 'own' ? ownCharge : undefined}
      cap={capFor(control, hands.grip.role, inputDevice.value)}
    >
      <Icon path={icon} />
      {!WALKS.includes(control) && <b class="toy-inked">{name}</b>}
      {readings.prompt.value === control && <strong class="glad-now">{coachingText().now}</strong>}
    </ActionButton>
  );
}

export function Buttons(props: Props): JSX.Element {
  const { hands, stage } = props;
  const { role, facing } = hands.grip;
  const { view } = stage.setup;
  const hasStick = facing() === 'up';
  const isTouch = inputDevice.value === 'touch';
  const layout = !isTouch ? 'legend' : role === 'only' ? 'thumbs' : 'row';
  const isMirrored = isTouch && role !== 'second' && settings.value.leftHanded;
  const topic = topicNow(props);
  const button = (control: Buttoned): JSX.Element => (
    <ControlButton
      key={control}
      {...props}
      control={control}
      isTaught={topic !== null && TOPICS[topic].controls.includes(control)}
    />
  );
  return (
    <div class={`glad-buttons ${layout} ${view} ${role} ${isMirrored ? 'left-handed' : ''}`}>
      {hasStick ? <StickView stick={hands.stick} /> : <div class="glad-walks">{WALKS.map(button)}</div>}
      <div class="glad-blows">{BLOWS[view].map(button)}</div>
    </div>
  );
}
