/** Scenes that stand among text. */
import type { JSX } from 'preact';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { bosses } from '../../content/bosses.ts';
import type { RarityId } from '../../content/items.ts';
import type { RegionId } from '../../content/regions.ts';
import type { FoeId, HeroView } from '../../protocol.ts';
import { heroKind } from '../../text/names.ts';
import { outfitOf } from '../art/cast.ts';
import { LANDS } from '../art/lands.ts';
import { useGame } from '../desk.ts';
import { backdrop } from './pieces.ts';
import { foeActor, heroActor, idlePose } from './players.ts';
import { Theatre } from './theatre.tsx';

interface PortraitProps {
  hero: Pick<HeroView, 'race' | 'class'>;
  region: RegionId;
  beat: number;
  rarity?: RarityId | undefined;
}

export function Portrait({ hero, region, beat, rarity }: PortraitProps): JSX.Element {
  const scene = [
    backdrop({ place: region, land: LANDS[region], beat }),
    heroActor({ outfit: outfitOf(hero, rarity), pose: idlePose(beat), column: 0 }),
  ];
  return <Theatre label={heroKind(hero)} rows={23} scene={scene} />;
}

/** A foe in its region. One that is `gloating` stands by the hero's grave. */
export function Postcard(props: { region: RegionId; foe: FoeId; gloating?: boolean }): JSX.Element {
  const { region, foe, gloating } = props;
  const { seconds, hero } = useGame().view;
  const scene = [
    backdrop({ place: region, land: LANDS[region], beat: 0 }),
    foeActor({ foe, beat: seconds * 2, column: gloating ? 20 : 0 }),
    gloating && heroActor({ outfit: outfitOf(hero), pose: 'fallen' }),
  ];
  return (
    <div class={gloating ? 'postcard low' : 'postcard'}>
      <Theatre label={foesText()[foe].name} rows={isIdOf(bosses, foe) ? 46 : 35} scene={scene} />
    </div>
  );
}
