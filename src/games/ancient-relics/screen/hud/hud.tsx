import type { JSX } from 'preact';
import { controlCap } from '../../../../kit/input/bindings.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import { Tip } from '../../../../kit/widgets/tip.tsx';
import { coachingText } from '../../../../locales/generated/ancient-relics/coaching.ts';
import { hudText as text } from '../../../../locales/generated/ancient-relics/hud.ts';
import { fill } from '../../../../locales/message.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { clamp } from '../../../../sim/maths.ts';
import { about } from '../../about.ts';
import { RELIC_IDS } from '../../content/relics.ts';
import type { Tables } from '../../content/tables.ts';
import { isInTomb } from '../../protocol.ts';
import { laidWords, relicName } from '../../text/content.ts';
import { TopBar } from './bar.tsx';
import { BetweenRooms } from './between-rooms.tsx';
import { boxOf } from './boxes.ts';
import type { Teaching } from './coach.ts';
import { Glyph } from './glyphs.tsx';
import { GuardianPlates } from './guardians.tsx';
import { GuideSheet } from './guide.tsx';
import './hud.css';
import type { Parts } from './parts.ts';
import { Thing } from './pictures.tsx';
import { Tray } from './tray.tsx';

/** Text grows with the board, between these sizes in pixels. */
const TEXT = { least: 15, most: 21, perCell: 0.3 };
const SHORT_SCENE_PIXELS = 170;
const FURY_WARNING_MOVES = 4;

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
  };
  if ('lesson' in teaching) return { words: fill({ ...lessons, swap: tips.swap }[teaching.lesson], values) };
  const { tip } = teaching;
  if (isIdOf(tips, tip)) {
    const relic = RELIC_IDS.find((id) => relics[id].gives === tip);
    return { words: fill(tips[tip], values), ...(relic && { picture: <Thing id={relic} /> }) };
  }
  return { title: laidWords(tip).name, words: laidWords(tip).blurb, picture: <Thing id={tip} /> };
}

/** One thing is said at a time, at the head of the scene. */
function Notice({ coach, herald, hand, readings }: Parts): JSX.Element | null {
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

/** What holds for now: the guardians' fury, a favoured relic, and whose turn it is in the tomb. */
function Conditions({ readings }: Parts): JSX.Element {
  const { tomb, favoured, players, turn } = readings.standing.value;
  const isFighting = tomb !== null && tomb.guardians.length > 0;
  return (
    <div class="relic-conditions">
      {tomb && players.length > 1 && (
        <p style={{ color: readings.colourOf(turn) }}>{readings.turnWords(turn)}</p>
      )}
      {isFighting && tomb.calmMoves <= FURY_WARNING_MOVES && (
        <p class={tomb.calmMoves < 0 ? 'relic-fury' : ''}>
          <Glyph name="fury" />
          {tomb.calmMoves < 0 ? text().furious : text().furyIn({ moves: tomb.calmMoves + 1 })}
        </p>
      )}
      {favoured && (
        <p>
          <Thing id={favoured} />
          {text().favoured({ relic: relicName(favoured), times: readings.stage.tables.worth.favoured })}
        </p>
      )}
    </div>
  );
}

function Announcer({ narrator }: Parts): JSX.Element {
  const { words, count } = narrator.saying.value;
  return (
    <div class="spoken relic-announcer" aria-live="polite">
      <p key={count}>{words}</p>
    </div>
  );
}

export function Hud(parts: Parts): JSX.Element {
  const { bar, scene, tray, cell, isWide, leftHanded } = parts.layout.value;
  const size = Math.round(clamp(cell * TEXT.perCell, TEXT.least, TEXT.most));
  return (
    <div
      class="relic-hud"
      style={{ fontSize: `${size}px` }}
      data-wide={isWide}
      data-short={scene.height < SHORT_SCENE_PIXELS}
      data-guarded={isInTomb(parts.readings.stage.setup)}
      data-left-handed={leftHanded}
    >
      <div class="relic-bar" style={boxOf(bar)}>
        <TopBar {...parts} />
      </div>
      <div class="relic-scene" style={boxOf(scene)}>
        <Notice {...parts} />
        <Conditions {...parts} />
        <GuardianPlates {...parts} />
      </div>
      <div class="relic-tray" style={boxOf(tray)}>
        <Tray {...parts} />
      </div>
      <BetweenRooms {...parts} />
      <GuideSheet {...parts} />
      <Announcer {...parts} />
    </div>
  );
}
