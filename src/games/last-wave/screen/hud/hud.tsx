/** All that is written over the arena. Each part reads its own signals, so a frame redraws little of it. */
import type { JSX } from 'preact';
import { StickView } from '../../../../kit/input/stick-view.tsx';
import { Tip } from '../../../../kit/widgets/tip.tsx';
import { Wound } from '../../../../kit/widgets/toy-hud.tsx';
import { isIdOf } from '../../../../sim/ids.ts';
import { LOW_HEALTH } from '../field/hero.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { CardScreen } from './card-screen.tsx';
import { wordsOf } from './coach.ts';
import { Crossroads } from './crossroads.tsx';
import { Dodge, Meter, Slots } from './gear.tsx';
import { Glyph } from './glyphs.tsx';
import { KingBar } from './king-bar.tsx';
import { EnemyLikeness } from './likeness.tsx';
import type { HudParts } from './parts.ts';
import { Title } from './title.tsx';
import { TopBar } from './top-bar.tsx';
import { TourNotices } from './tour-hud.tsx';
import './hud.css';

function Coaching({ coach, readings, stage }: HudParts): JSX.Element | null {
  const id = coach.hint.value;
  if (!id || readings.over.value) return null;
  const picture = isIdOf(ENEMY_LOOKS, id) ? (
    <EnemyLikeness id={id} />
  ) : (
    id === 'dodge' && <Glyph name="dodge" />
  );
  return (
    <Tip
      key={id}
      class={`toy-tip toy-plaque wave-tip about-${id}`}
      picture={picture}
      skip={coach.skip}
      {...wordsOf(id, stage.tables)}
    />
  );
}

function Peril({ wound, readings }: HudParts): JSX.Element {
  const { hp, most } = readings.health.value;
  return <Wound opacity={Math.max(wound.value, hp / most < LOW_HEALTH ? 0.45 : 0)} />;
}

export function Hud(parts: HudParts): JSX.Element {
  const { stage, controls, readings } = parts;
  const offer = readings.offer.value;
  const crossroads = readings.crossroads.value;
  const choosing = offer ?? crossroads;
  const inHand = !stage.watching && !choosing && !readings.over.value;
  const touring = stage.setup.mode === 'tour';
  return (
    <>
      <Peril {...parts} />
      <Title {...parts} />
      {inHand && <StickView stick={controls.stick} />}
      {inHand && <Dodge {...parts} />}
      {inHand && <Meter {...parts} />}
      {offer && <CardScreen {...parts} offer={offer} />}
      {crossroads && <Crossroads {...parts} crossroads={crossroads} />}
      <TopBar {...parts} />
      {!choosing && (
        <div class={`wave-notices ${touring ? 'touring' : ''}`}>
          <KingBar {...parts} />
          {touring && <TourNotices {...parts} />}
          <Coaching {...parts} />
        </div>
      )}
      <Slots {...parts} />
    </>
  );
}
