/** All that is written over the valley. Each part reads its own signals, so a frame redraws little of it. */
import type { JSX } from 'preact';
import { StickView } from '../../../../kit/input/stick-view.tsx';
import { gameOption, settings } from '../../../../kit/settings.ts';
import { PauseButton, Wound } from '../../../../kit/widgets/toy-hud.tsx';
import { aboutText } from '../../../../locales/generated/northbound/about.ts';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import { about } from '../../about.ts';
import { PORTAL_IDS } from '../../content/map.ts';
import { LOW_HEALTH } from '../field/heroes.ts';
import { Finale, Raids } from './alerts.tsx';
import { BoonOffer, HeldBoons } from './boons.tsx';
import { Coaching, untaught } from './coaching.tsx';
import { Glyph } from './glyphs.tsx';
import { NameTags } from './name-list.tsx';
import { Pings, Prompt, Weapons } from './orders.tsx';
import type { HudParts } from './parts.ts';
import { StripMap } from './strip-map.tsx';
import { Summary, Vitals } from './summary.tsx';
import { Briefing } from './traits.tsx';
import './hud.css';
import './orders.css';

function Flash({ readings }: HudParts): JSX.Element {
  const { colour, opacity } = readings.flash.value;
  const { hp, maxHp } = readings.own.value;
  const isLow = hp / maxHp < LOW_HEALTH;
  return (
    <>
      <Wound opacity={isLow ? 0.5 : 0} />
      {opacity > 0 && <div class="toy-layer north-flash" style={{ color: colour, opacity }} />}
    </>
  );
}

function Notices({ herald }: HudParts): JSX.Element {
  return (
    <div class="north-notices" role="log">
      {herald.notices.value.map(({ glyph, words, detail }) => (
        <p key={words} class={detail ? 'toy-plaque grave' : glyph === 'hero' ? 'zone toy-inked' : ''}>
          <Glyph name={glyph} />
          <b>{words}</b>
          {detail && <span>{detail}</span>}
        </p>
      ))}
    </div>
  );
}

/** For designers, so it keeps the names that the tables use. */
function Debug({ readings }: HudParts): JSX.Element | null {
  if (!gameOption(about, 'debug-overlay')) return null;
  const { wave, resonance, enemyPortals, portals, spawns } = readings.view.value;
  return (
    <pre class="north-debug">
      {`wave ${wave}  resonance ${resonance}  enemyPortals ${enemyPortals}\nbudget ${spawns.budget}  waiting ${spawns.waiting}`}
      {PORTAL_IDS.map((id) => `\n${id} ${portals[id].state}  sent ${spawns.sent[id]}`)}
    </pre>
  );
}

function Verdict({ readings, stage }: HudParts): JSX.Element {
  const { returnsIn, raised } = readings.own.value;
  const phase = readings.phase.value;
  const ending = phase === 'won' && stage.setup.mode === 'tutorial' ? 'taught' : phase;
  return (
    <p class={`north-verdict toy-inked ${phase}`}>
      {ending === 'playing' ? returnsIn > 0 && text().returnsIn({ seconds: returnsIn }) : aboutText()[ending]}
      {ending === 'playing' && raised !== null && <small>{text().canBeRaised}</small>}
    </p>
  );
}

export function Hud(parts: HudParts): JSX.Element {
  const { stage, controls, readings } = parts;
  const inHand = !stage.watching && readings.phase.value === 'playing';
  return (
    <div
      class={`toy-layer north-hud ${settings.value.leftHanded ? 'left-handed' : ''} ${untaught(readings.lesson.value)}`}
    >
      <NameTags {...parts} />
      <Flash {...parts} />
      <div class="north-top">
        <Summary {...parts} />
        <Vitals {...parts} />
        <HeldBoons {...parts} />
        <div class="north-news">
          {inHand && <BoonOffer {...parts} />}
          <Raids {...parts} />
          <Briefing {...parts} />
        </div>
        <Finale {...parts} />
        <Coaching {...parts} />
        <Notices {...parts} />
        <Debug {...parts} />
      </div>
      <PauseButton label={text().pause} pause={stage.pause} />
      <div class="north-side">
        <StripMap {...parts} />
        {inHand && stage.setup.seats.length > 1 && <Pings {...parts} />}
      </div>
      <Verdict {...parts} />
      {inHand && <StickView stick={controls.stick} />}
      {inHand && <Weapons {...parts} />}
      {inHand && <Prompt {...parts} />}
    </div>
  );
}
