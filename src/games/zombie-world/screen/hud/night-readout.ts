/** What the HUD shows of a Siege's night, rounded as it is shown. */
import type { BossId } from '../../content/bosses.ts';
import type { ConditionId } from '../../content/conditions.ts';
import type { SurvivorId } from '../../content/survivors.ts';
import type { Tables } from '../../content/tables.ts';
import type { WeaponId } from '../../content/weapons.ts';
import type { View } from '../../protocol.ts';

export interface NightReadout {
  readonly condition: ConditionId;
  readonly nights: number;
  readonly secondsLeft: number;
  readonly seconds: number;
  readonly isRescueNear: boolean;
  readonly boss: { id: BossId; percent: number; suits: WeaponId; isExposed: boolean } | null;
  /** With the share of their time that is left. */
  readonly pinned: { id: SurvivorId; percent: number }[];
}

const PERIL_STEP_PERCENT = 5;

export function nightReadoutOf({ siege }: View, { bosses }: Tables): NightReadout | null {
  if (!siege) return null;
  const { boss } = siege;
  return {
    condition: siege.forecast.condition,
    nights: siege.bosses.length,
    secondsLeft: Math.ceil(siege.secondsLeft),
    seconds: siege.seconds,
    isRescueNear: siege.rescue !== null,
    boss: boss && {
      id: boss.boss,
      percent: Math.ceil((boss.hp / boss.fullHp) * 100),
      suits: bosses[boss.boss].suits,
      isExposed: boss.stagger !== null,
    },
    pinned: siege.crew.flatMap(({ id, peril }) =>
      peril === null
        ? []
        : { id, percent: Math.ceil((peril * 100) / PERIL_STEP_PERCENT) * PERIL_STEP_PERCENT },
    ),
  };
}
