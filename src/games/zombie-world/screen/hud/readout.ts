/** All that the HUD shows, rounded as it is shown, so that the page is touched only when something changes. */
import { joinSentences } from '../../../../kit/i18n.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { byId, idsOf } from '../../../../sim/ids.ts';
import type { HeldItemId } from '../../content/items.ts';
import { WEAPON_IDS, type Tables } from '../../content/tables.ts';
import type { WeaponId } from '../../content/weapons.ts';
import type { GunView, View } from '../../protocol.ts';
import { ACTION_FOR, capOf } from '../controls/bindings.ts';
import { isReady, type Shooter } from '../controls/shooter.ts';
import type { Tray } from '../controls/tray.ts';
import type { Advice } from './coach.ts';
import type { Banner, Herald, Remark } from './herald.ts';
import { nightReadoutOf, type NightReadout } from './night-readout.ts';

type Copied = 'day' | 'wave' | 'score' | 'multiplier' | 'weapon' | 'tray' | 'lesson';

export interface Readout extends Pick<View, Copied> {
  /** It steps once a second, as the points for a second do. */
  readonly callBonus: number | null;
  readonly offersCall: boolean;
  readonly comboLost: boolean;
  /** Under the wave's name: how soon it begins, or how many of it are left. */
  readonly count: string;
  readonly towerHp: number;
  readonly guns: Record<
    WeaponId,
    { ammo: number; most: number | null; stuck: boolean } & Pick<GunView, 'owned' | 'part'>
  >;
  /** Null outside a Siege. */
  readonly night: NightReadout | null;
  readonly effects: { item: HeldItemId; left: string }[];
  /** The repairs that are called for now. */
  readonly urgent: Partial<Record<HeldItemId, boolean>>;
  readonly places: Tray['places'];
  readonly chosen: Tray['chosen'];
  readonly banner: Banner | null;
  readonly remark: Remark | null;
  readonly advice: Advice | null;
}

/** The share of its HP under which the tower or a segment calls for repair. */
const URGENT_SHARE = 0.4;

export function urgentRepairs({ towerHp, walls }: View, { defences }: Tables): Readout['urgent'] {
  return {
    medkit: towerHp < defences.towerHp * URGENT_SHARE,
    brick: walls.some(({ hp }) => hp > 0 && hp < defences.wallHp * URGENT_SHARE),
  };
}

/** A slack crossbow is at rest, which is no cause for alarm. */
export function isStuck({ ammo, next }: GunView): boolean {
  return ammo > 0 && next !== 'fire' && next !== 'crank';
}

export function waveCount({ phase, restSeconds, zombiesLeft }: View): string {
  const text = playText();
  if (phase === 'rest') return text.nextIn({ seconds: Math.ceil(restSeconds) });
  return zombiesLeft > 0 ? text.zombiesLeft({ count: zombiesLeft }) : '';
}

function effectsOf({ charges, shieldSeconds, speedSeconds }: View): Readout['effects'] {
  const timers = { shield: shieldSeconds, speed: speedSeconds };
  return [
    ...idsOf(timers)
      .filter((item) => timers[item] > 0)
      .map((item) => ({ item, left: playText().seconds({ count: Math.ceil(timers[item]) }) })),
    ...idsOf(charges)
      .filter((item) => charges[item] > 0)
      .map((item) => ({ item, left: `×${charges[item]}` })),
  ];
}

/** The eyes are on the field, so what the gun needs is also said at the tower. */
function promptOf({ need, view, gun, correctionSeconds }: Shooter): Remark | null {
  const text = playText();
  if ((view.phase !== 'wave' && view.phase !== 'rest') || isReady(need)) return null;
  if (view.reloading !== null) return { tone: 'plain', words: text.reloading };
  if (need === 'ammo' || need === 'cool') return { tone: 'wrong', words: text.needs[need] };
  const cap = capOf(ACTION_FOR[need]);
  const words = view.assisted && !cap ? text.reload : text.needs[need] + (cap && ` [${cap}]`);
  if (gun.jammed) return { tone: 'wrong', words: joinSentences([text.jammed, words]) };
  return { tone: correctionSeconds > 0 ? 'wrong' : 'need', words };
}

export function readoutOf(
  shooter: Shooter,
  tray: Tray,
  herald: Herald,
  { advice, offersCall }: Pick<Readout, 'advice' | 'offersCall'>,
  tables: Tables,
): Readout {
  const { view } = shooter;
  const { day, wave, score, multiplier, weapon, lesson, callBonus, guns } = view;
  return {
    ...{ day, wave, score, multiplier, weapon, lesson, advice, offersCall },
    callBonus:
      callBonus === null ? null : callBonus - (callBonus % (tables.scoring.perCalledSecond * day || 1)),
    night: nightReadoutOf(view, tables),
    count: waveCount(view),
    comboLost: herald.comboLostSeconds > 0,
    towerHp: Math.max(0, Math.ceil(view.towerHp)),
    guns: byId(WEAPON_IDS, (id) => {
      const { ammo, mostAmmo, owned, part } = guns[id];
      return { ammo, most: mostAmmo, owned, part, stuck: isStuck(guns[id]) };
    }),
    effects: effectsOf(view),
    tray: view.tray,
    urgent: urgentRepairs(view, tables),
    places: tray.places,
    chosen: tray.chosen,
    banner: herald.banner,
    remark: promptOf(shooter) ?? herald.remark,
  };
}
