/** One thing is said at a time over the scene: how to aim a power, a cry, or a tip. */
import type { JSX } from 'preact';
import { controlCap } from '../../../../kit/input/bindings.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import { Tip } from '../../../../kit/widgets/tip.tsx';
import { coachingText } from '../../../../locales/generated/ancient-relics/coaching.ts';
import { hudText as text } from '../../../../locales/generated/ancient-relics/hud.ts';
import { fill } from '../../../../locales/message.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { about } from '../../about.ts';
import { RELIC_IDS } from '../../content/relics.ts';
import type { Tables } from '../../content/tables.ts';
import { laidWords } from '../../text/content.ts';
import type { Teaching } from './coach.ts';
import './hud.css';
import type { Parts } from './parts.ts';
import { Thing } from './pictures.tsx';

/** A tip that is named for what a relic gives shows that relic, whose name a newcomer does not know. */
function tipOf(
  teaching: Teaching,
  { relics }: Tables,
): { title?: string; words: string; picture?: JSX.Element } {
  const { tips, lessons } = coachingText();
  const values = {
    device: inputDevice.value,
    key: controlCap(about, 'select'),
    powerKey: controlCap(about, 'power'),
    guideKey: controlCap(about, 'guide'),
  };
  if ('lesson' in teaching) return { words: fill({ ...lessons, swap: tips.swap }[teaching.lesson], values) };
  const { tip } = teaching;
  if (isIdOf(tips, tip)) {
    const relic = RELIC_IDS.find((id) => relics[id].gives === tip);
    return { words: fill(tips[tip], values), ...(relic && { picture: <Thing id={relic} /> }) };
  }
  return { title: laidWords(tip).name, words: laidWords(tip).blurb, picture: <Thing id={tip} /> };
}

export function Notice({ coach, herald, hand, readings }: Parts): JSX.Element | null {
  const [cry, teaching] = [herald.cry.value, coach.teaching.value];
  if (hand.isArmed.value) {
    const { power } = readings.stage.tables.heroes[readings.player.hero];
    return <p class="relic-tip relic-plaque relic-aim">{text().aim[power]}</p>;
  }
  if (cry)
    return (
      <p
        key={cry.words}
        class={`relic-cry toy-inked ${cry.tone}`}
        style={{ color: cry.colour }}
        aria-hidden="true"
      >
        {cry.above && <small>{cry.above}</small>}
        {cry.words}
      </p>
    );
  if (!teaching) return null;
  return (
    <Tip
      class="relic-tip relic-plaque"
      {...tipOf(teaching, readings.stage.tables)}
      skip={'tip' in teaching ? coach.skip : undefined}
    />
  );
}
