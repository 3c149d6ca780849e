import type { JSX } from 'preact';
import { hudText as text } from '../../../../locales/generated/ancient-relics/hud.ts';
import { clamp } from '../../../../sim/maths.ts';
import { isInTomb } from '../../protocol.ts';
import { relicName } from '../../text/content.ts';
import { BAR_HEIGHT } from '../tomb/layout.ts';
import { TopBar } from './bar.tsx';
import { BetweenRooms } from './between-rooms.tsx';
import { boxOf } from './boxes.ts';
import { Glyph } from './glyphs.tsx';
import { GuardianPlates } from './guardians.tsx';
import { GuideSheet } from './guide.tsx';
import './hud.css';
import { Notice } from './notice.tsx';
import type { Parts } from './parts.ts';
import { Thing } from './pictures.tsx';
import { Tray } from './tray.tsx';

/** Text grows with the board, between these sizes in pixels. */
const TEXT = { least: 15, most: 21, perCell: 0.3 };
const SHORT_SCENE_PIXELS = 170;
const FURY_WARNING_MOVES = 4;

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
      <div class="relic-bar" style={{ ...boxOf(bar), '--px': `${bar.height / BAR_HEIGHT}px` }}>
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
