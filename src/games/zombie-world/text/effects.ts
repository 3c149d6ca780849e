/** What each upgrade and each held item does, filled from the figures that the rules use. */
import { formatNumber as figure, percent, plural, translated } from '../../../kit/i18n.ts';
import type { HeldItemId } from '../content/items.ts';
import type { Tables } from '../content/tables.ts';
import type { UpgradeId } from '../content/upgrades.ts';

type Cards = Record<UpgradeId, readonly [name: string, effect: string]>;

const hits = (count: number): string => (count === 1 ? 'hit' : `${count} hits`);

export const upgradeCards = translated<(tables: Tables) => Cards>(
  ({ upgrades: rows }) => ({
    ricochet: ['Ricochet', 'A pistol bullet that hits flies on to the nearest other zombie.'],
    'last-word': [
      'Last Word',
      `The last round in the pistol’s magazine deals ${rows['last-word'].damage} damage.`,
    ],
    'burning-arrows': [
      'Burning Arrows',
      `Arrows set zombies alight: ${rows['burning-arrows'].damagePerSecond} damage a second for ${rows['burning-arrows'].seconds} s.`,
    ],
    volley: ['Volley', 'The bow looses a free arrow on each side.'],
    salvage: [
      'Salvage',
      `An arrow or a bolt that kills comes back ${percent(rows.salvage.chance)} of the time.`,
    ],
    deadeye: ['Deadeye', `Sniper shots through the scope deal ×${rows.deadeye.damageTimes} damage.`],
    'frost-rounds': [
      'Frost Rounds',
      `Sniper bullets slow all that they pierce for ${rows['frost-rounds'].seconds} s.`,
    ],
    'full-metal': [
      'Full Metal',
      `Machine-gun bullets go on through ${plural(rows['full-metal'].extraHits, 'more zombie')}.`,
    ],
    'steam-vent': [
      'Steam Vent',
      `Overheating scalds every zombie near the wall for ${rows['steam-vent'].damage} damage.`,
    ],
    'powder-bolts': ['Powder Bolts', `Crossbow bolts explode for ${rows['powder-bolts'].damage} damage.`],
    'stopping-power': ['Stopping Power', 'Every hit shoves its zombie back. Harder hits shove further.'],
    'storm-coil': [
      'Storm Coil',
      `Lightning jumps to nearby zombies every ${rows['storm-coil'].everyHits} hits.`,
    ],
    'wall-spikes': [
      'Wall Spikes',
      `A zombie takes ${rows['wall-spikes'].damage} damage each time it strikes the wall.`,
    ],
    'barbed-wire': ['Barbed Wire', `Zombies near the wall move ${percent(rows['barbed-wire'].slow)} slower.`],
    masons: ['Masons', `Each standing wall regains ${rows.masons.wallHp} HP after each wave.`],
    minefield: [
      'Minefield',
      `Each wave starts with ${plural(rows.minefield.mines, 'new mine')} before the wall.`,
    ],
    flares: ['Flares', `The night is lit, and its kills score ×${figure(rows.flares.nightBonus)}.`],
    sentry: [
      'Sentry',
      `A gun on the wall shoots the nearest zombie every ${figure(rows.sentry.gapSeconds)} s.`,
    ],
    scavenger: [
      'Scavenger',
      `Drops fly to you, and ${percent(rows.scavenger.extraChance)} more of your kills leave one.`,
    ],
    'steady-nerves': [
      'Steady Nerves',
      `A miss keeps ${percent(rows['steady-nerves'].keptShare)} of your combo.`,
    ],
    'bad-blood': [
      'Bad Blood',
      `${percent(rows['bad-blood'].chance)} of zombies burst as they die, for ${rows['bad-blood'].damage} damage around them.`,
    ],
  }),
  ({ upgrades: rows }) => ({
    ricochet: ['도탄', '명중한 권총 탄이 가장 가까운 다른 좀비에게 튕깁니다.'],
    'last-word': ['마지막 한 발', `권총 탄창의 마지막 탄이 ${rows['last-word'].damage}의 피해를 줍니다.`],
    'burning-arrows': [
      '불화살',
      `화살에 맞은 좀비가 ${rows['burning-arrows'].seconds}초 동안 초당 ${rows['burning-arrows'].damagePerSecond}의 피해를 입습니다.`,
    ],
    volley: ['일제 사격', '활을 쏘면 양옆으로 화살이 한 발씩 더 나갑니다.'],
    salvage: ['화살 회수', `좀비를 처치한 화살을 ${percent(rows.salvage.chance)} 확률로 되찾습니다.`],
    deadeye: ['명사수', `조준경으로 쏜 저격총의 피해가 ${rows.deadeye.damageTimes}배가 됩니다.`],
    'frost-rounds': [
      '빙결탄',
      `저격총 탄이 꿰뚫은 좀비가 ${rows['frost-rounds'].seconds}초 동안 느려집니다.`,
    ],
    'full-metal': ['철갑탄', `기관총 탄이 좀비 ${rows['full-metal'].extraHits}마리를 더 꿰뚫습니다.`],
    'steam-vent': [
      '증기 분출',
      `기관총이 과열되면 성벽 근처의 좀비에게 ${rows['steam-vent'].damage}의 피해를 줍니다.`,
    ],
    'powder-bolts': ['폭약 화살', `석궁 화살이 폭발해 ${rows['powder-bolts'].damage}의 피해를 줍니다.`],
    'stopping-power': ['저지력', '맞은 좀비가 뒤로 밀려납니다. 피해가 클수록 멀리 밀립니다.'],
    'storm-coil': ['폭풍 코일', `${rows['storm-coil'].everyHits}번 맞힐 때마다 번개가 주변 좀비에게 튑니다.`],
    'wall-spikes': ['가시 성벽', `성벽을 칠 때마다 좀비가 ${rows['wall-spikes'].damage}의 피해를 입습니다.`],
    'barbed-wire': ['철조망', `성벽 근처의 좀비가 ${percent(rows['barbed-wire'].slow)} 느려집니다.`],
    masons: ['석공', `습격이 끝날 때마다 남은 성벽이 모두 ${rows.masons.wallHp} HP 회복됩니다.`],
    minefield: ['지뢰밭', `습격이 시작될 때마다 성벽 앞에 지뢰 ${rows.minefield.mines}개를 묻습니다.`],
    flares: ['조명탄', `밤이 밝아지고, 밤의 처치 점수가 ${figure(rows.flares.nightBonus)}배가 됩니다.`],
    sentry: ['자동 포탑', `성벽의 포탑이 ${figure(rows.sentry.gapSeconds)}초마다 가장 가까운 좀비를 쏩니다.`],
    scavenger: [
      '수집가',
      `아이템이 저절로 날아오고, 떨어질 확률이 ${percent(rows.scavenger.extraChance)}p 오릅니다.`,
    ],
    'steady-nerves': ['평정심', `빗맞혀도 콤보의 ${percent(rows['steady-nerves'].keptShare)}가 남습니다.`],
    'bad-blood': [
      '나쁜 피',
      `죽은 좀비가 ${percent(rows['bad-blood'].chance)} 확률로 터져 주변에 ${rows['bad-blood'].damage}의 피해를 줍니다.`,
    ],
  }),
);

export const itemEffects = translated<(tables: Tables) => Record<HeldItemId, string>>(
  ({ items }) => ({
    brick: `Mends the weakest standing wall by ${items.brick.wallHp} HP.`,
    medkit: `Mends the tower by ${items.medkit.towerHp} HP.`,
    mine: `Blows up underfoot, for ${items.mine.damage} damage all around.`,
    molotov: `The ground burns for ${items.molotov.seconds} s, at ${items.molotov.damagePerSecond} damage a second.`,
    freeze: `Your next ${items.freeze.hits} hits slow zombies by ${percent(items.freeze.slow)}.`,
    chain: `Lightning jumps to ${items.chain.jumps} more zombies on your next ${hits(items.chain.hits)}.`,
    poison: `Adds ${items.poison.seconds} s of poison to your next ${hits(items.poison.hits)}.`,
    shield: `The wall takes no damage for ${items.shield.seconds} s.`,
    speed: `You fire ${items.speed.fireRate} times as fast for ${items.speed.seconds} s.`,
  }),
  ({ items }) => ({
    brick: `가장 약한 성벽을 ${items.brick.wallHp} HP 고칩니다.`,
    medkit: `탑을 ${items.medkit.towerHp} HP 고칩니다.`,
    mine: `밟으면 터져 주변에 ${items.mine.damage}의 피해를 줍니다.`,
    molotov: `${items.molotov.seconds}초 동안 땅이 불타 초당 ${items.molotov.damagePerSecond}의 피해를 줍니다.`,
    freeze: `다음 명중 ${items.freeze.hits}회에 좀비가 ${percent(items.freeze.slow)} 느려집니다.`,
    chain: `다음 명중 ${items.chain.hits}회에 번개가 좀비 ${items.chain.jumps}마리에게 더 튑니다.`,
    poison: `다음 명중 ${items.poison.hits}회에 ${items.poison.seconds}초 동안 독을 겁니다.`,
    shield: `${items.shield.seconds}초 동안 성벽이 피해를 입지 않습니다.`,
    speed: `${items.speed.seconds}초 동안 연사 속도가 ${items.speed.fireRate}배가 됩니다.`,
  }),
);
