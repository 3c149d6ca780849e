/** Which boon to take, and which tower to build. */
import { itemAt } from '../../../sim/ids.ts';
import { integer } from '../../../sim/random.ts';
import type { BoonId } from '../content/boons.ts';
import { BASIC_TOWER, isTower, type TowerId } from '../content/buildings.ts';
import type { HeroId } from '../content/hero.ts';
import { PORTAL_IDS, SLOT_IDS, type SlotId } from '../content/map.ts';
import type { TraitId } from '../content/traits.ts';
import { slotChoices } from '../protocol-slots.ts';
import type { Scene } from './scene.ts';

interface Worth extends Readonly<Record<HeroId, number>> {
  /** It is worth more while a portal with one of these stands. */
  readonly against?: readonly TraitId[];
}

const worth = (swordsman: number, ranger: number, warden: number, ...against: TraitId[]): Worth => ({
  swordsman,
  ranger,
  warden,
  against,
});

const BOON_WORTHS: Record<BoonId, Worth> = {
  bloodthirst: worth(6.5, 5, 6, 'brood', 'ember'),
  executioner: worth(7, 7.5, 5, 'iron', 'leech'),
  momentum: worth(4.5, 4, 5, 'iron'),
  'stand-fast': worth(4, 8.5, 2),
  frostbite: worth(2, 1, 2, 'gale'),
  'storm-call': worth(8, 9, 7, 'brood'),
  thorns: worth(4, 3, 5),
  berserk: worth(9, 6, 8),
  'long-arm': worth(5.5, 3, 4, 'ember'),
  echo: worth(7, 4, 4, 'mist'),
  'blood-price': worth(4, 4, 6, 'leech'),
  tithe: worth(5, 3, 4),
  wayfarer: worth(6.5, 6, 8.5),
  raidbane: worth(3, 3, 3),
  breaker: worth(7.5, 8, 9),
  mason: worth(6, 7, 7),
  overseer: worth(2, 2, 2),
  'second-wind': worth(5, 5, 4),
};
const ANSWER_WORTH = 1.5;

const TOWER_ANSWERS: Record<TraitId, TowerId> = {
  iron: 'mortar',
  brood: 'mortar',
  gale: 'frost',
  leech: 'frost',
  ember: 'tower',
  mist: 'tower',
};

/** Those of the enemy portals that stand, from the south. */
function standingTraits({ view }: Scene): TraitId[] {
  return PORTAL_IDS.flatMap((id) =>
    view.portals[id].state === 'enemy' ? (view.portals[id].trait ?? []) : [],
  );
}

export function pickBoon(scene: Scene, choices: readonly BoonId[]): BoonId {
  const { style, random, self } = scene;
  if (style.picks === 'random') return itemAt(choices, integer(random, 0, choices.length - 1));
  const traits = standingTraits(scene);
  const worthOf = (id: BoonId): number => {
    const row = BOON_WORTHS[id];
    return row[self.kind] + (row.against?.some((trait) => traits.includes(trait)) ? ANSWER_WORTH : 0);
  };
  return choices.reduce((best, id) => (worthOf(id) > worthOf(best) ? id : best));
}

/** The best tower answers the last portal's trait, which the waves keep longest. */
export function pickTower(scene: Scene, slot: SlotId): TowerId {
  const { style, whim } = scene;
  const open = slotChoices(scene).filter(isTower);
  if (style.picks === 'random') return open[(whim + SLOT_IDS.indexOf(slot)) % open.length] ?? BASIC_TOWER;
  const trait = standingTraits(scene).at(-1);
  return trait && open.includes(TOWER_ANSWERS[trait]) ? TOWER_ANSWERS[trait] : BASIC_TOWER;
}
