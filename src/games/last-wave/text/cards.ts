/** What cards, heroes, dangers and enemies say of themselves. Every figure is read from the tables. */
import { translated } from '../../../kit/i18n.ts';
import { isIdOf } from '../../../sim/ids.ts';
import type { HazardId } from '../content/arena.ts';
import type { DangerId } from '../content/dangers.ts';
import type { EnemyId } from '../content/enemies.ts';
import type { HeroId } from '../content/heroes.ts';
import type { StatId } from '../content/stats.ts';
import { DANGER_IDS, type Tables } from '../content/tables.ts';
import type { ArmId, FigureId } from '../content/weapons.ts';
import type { CardFace, Change } from '../protocol.ts';
import { armNames, statNames } from './names.ts';

const rounded = (value: number, digits = 1): string => String(Number(value.toFixed(digits)));
const percent = (share: number): string => `${rounded(share * 100)}%`;

type Blurbs<Id extends string> = (tables: Tables) => Record<Id, string>;

const cardBlurbs = translated<Blurbs<ArmId | StatId | 'feast' | 'purse'>>(
  ({ arts, offers, body }) => ({
    sword: 'Cuts a wide arc at the nearest enemy.',
    trident: 'Pierces all in its path, and again on its way back.',
    javelin: 'Skewers a long line of enemies.',
    bow: 'Rapid arrows that seek the weak.',
    staff: 'Bolts that explode.',
    orbit: 'Blades circle you and throw enemies back.',
    aura: 'Burns all around you, shield or no shield.',
    turret: 'Builds a turret where you stand.',
    net: `Roots a group. The netted take ${percent(arts.net.exposure)} more damage.`,
    sunblade: 'Cuts the full circle and throws a crescent of light.',
    'storm-trident': `Lightning leaps on to ${arts['storm-trident'].leaps} more enemies.`,
    'fire-lance': 'Leaves the sand burning behind it.',
    'hawk-bow': `Arrows turn from prey to prey, and finish those under ${percent(arts['hawk-bow'].finishShare)} HP.`,
    'meteor-staff': 'Meteors fall on the thickest of the crowd, and stun.',
    'blade-storm': 'A second ring sweeps in and out. Blades cut down bolts and nets.',
    sanctuary: `Slows enemies by ${percent(1 - arts.sanctuary.slowFactor)}. Kills inside it heal you.`,
    ballista: 'Great bolts plough through ranks. It explodes when its time is up.',
    maelstrom: 'Drags the crowd into its eye, then bursts.',
    damage: 'Every weapon hits harder.',
    'attack-speed': 'Every weapon attacks more often.',
    area: 'Wider cuts, blasts, circles and nets.',
    range: 'Shots and throws reach farther.',
    projectiles: 'One more cut, shot, blade or turret.',
    pierce: 'Arrows, javelins and turret bolts hit more enemies.',
    'critical-chance': 'More of your hits are critical.',
    'critical-damage': 'Critical hits do more.',
    'knock-back': 'Hits throw enemies farther.',
    'max-hp': 'More HP, and heals you by as much.',
    regeneration: 'You heal as you fight.',
    armour: `Each point lets you take ${percent(body.reliefPerArmour)} more punishment.`,
    'life-steal': 'Each hit has a chance to heal 1 HP.',
    thorns: 'When you are struck, all near you are hurt and thrown back.',
    'move-speed': 'You run faster.',
    'dodge-cooldown': 'You can dodge again sooner.',
    magnet: 'Gems, gold and bread fly to you from farther away.',
    luck: 'Rarer cards, more gold and more bread.',
    feast: `Heals ${percent(offers.feastShare)} of your HP.`,
    purse: `${offers.purseGold} gold.`,
  }),
  ({ arts, offers, body }) => ({
    sword: '가장 가까운 적을 향해 넓게 벱니다.',
    trident: '길 위의 적을 모두 꿰뚫고, 돌아오며 한 번 더 꿰뚫습니다.',
    javelin: '일직선으로 늘어선 적을 멀리까지 꿰뚫습니다.',
    bow: '약한 적을 쫓는 화살을 빠르게 쏩니다.',
    staff: '폭발하는 마법탄을 쏩니다.',
    orbit: '칼날이 주위를 돌며 적을 밀쳐냅니다.',
    aura: '방패를 무시하고 주변의 적을 태웁니다.',
    turret: '서 있는 자리에 포탑을 세웁니다.',
    net: `적 무리를 묶습니다. 묶인 적은 피해를 ${percent(arts.net.exposure)} 더 받습니다.`,
    sunblade: '사방을 베고 빛의 검기를 날립니다.',
    'storm-trident': `번개가 적 ${arts['storm-trident'].leaps}명에게 더 옮겨 갑니다.`,
    'fire-lance': '지나간 자리의 모래가 불탑니다.',
    'hawk-bow': `화살이 다음 적을 쫓고, 체력 ${percent(arts['hawk-bow'].finishShare)} 이하의 적을 처치합니다.`,
    'meteor-staff': '적이 가장 몰린 곳에 유성이 떨어져 기절시킵니다.',
    'blade-storm': '두 번째 고리가 안팎을 휩씁니다. 칼날이 볼트와 그물을 베어 냅니다.',
    sanctuary: `적을 ${percent(1 - arts.sanctuary.slowFactor)} 느리게 합니다. 안에서 적이 쓰러지면 회복합니다.`,
    ballista: '거대한 화살이 대열을 뚫습니다. 수명이 다하면 폭발합니다.',
    maelstrom: '적을 한가운데로 끌어모은 뒤 터집니다.',
    damage: '모든 무기가 더 강해집니다.',
    'attack-speed': '모든 무기가 더 자주 공격합니다.',
    area: '베기, 폭발, 오라, 그물이 넓어집니다.',
    range: '쏘고 던지는 무기가 더 멀리 닿습니다.',
    projectiles: '베기, 투사체, 칼날, 포탑이 하나 늘어납니다.',
    pierce: '화살, 투창, 포탑이 더 많은 적을 맞힙니다.',
    'critical-chance': '치명타가 더 자주 터집니다.',
    'critical-damage': '치명타가 더 강해집니다.',
    'knock-back': '적을 더 멀리 밀쳐냅니다.',
    'max-hp': '최대 체력이 늘고 그만큼 회복합니다.',
    regeneration: '싸우는 동안 체력이 차오릅니다.',
    armour: `방어력 1마다 피해를 ${percent(body.reliefPerArmour)} 더 견딥니다.`,
    'life-steal': '적중할 때마다 일정 확률로 체력을 1 회복합니다.',
    thorns: '맞으면 주변의 적에게 피해를 주고 밀쳐냅니다.',
    'move-speed': '더 빨리 달립니다.',
    'dodge-cooldown': '더 자주 회피할 수 있습니다.',
    magnet: '보석, 금화, 빵을 더 멀리서 끌어옵니다.',
    luck: '희귀한 카드, 금화, 빵이 더 자주 나옵니다.',
    feast: `체력을 ${percent(offers.feastShare)} 회복합니다.`,
    purse: `금화 ${offers.purseGold}개를 얻습니다.`,
  }),
);

const boonNames = translated({ feast: 'Feast', purse: 'Purse' }, { feast: '만찬', purse: '돈주머니' });

export function cardName({ id }: Pick<CardFace, 'id'>): string {
  return { ...armNames(), ...statNames(), ...boonNames() }[id];
}

export function cardBlurb({ id }: Pick<CardFace, 'id'>, tables: Tables): string {
  return cardBlurbs()(tables)[id];
}

const figureNames = translated<Record<Exclude<FigureId, StatId> | 'hp' | 'gold', string>>(
  {
    cooldownSeconds: 'Cooldown',
    count: 'Count',
    rangeMetres: 'Range',
    areaMetres: 'Area',
    knockBack: 'Knock-back',
    lastsSeconds: 'Lasts',
    hp: 'HP',
    gold: 'Gold',
  },
  {
    cooldownSeconds: '대기시간',
    count: '개수',
    rangeMetres: '사거리',
    areaMetres: '범위',
    knockBack: '밀쳐내기',
    lastsSeconds: '지속',
    hp: '체력',
    gold: '금화',
  },
);

const units = translated({ seconds: 's', perSecond: '/s' }, { seconds: '초', perSecond: '/초' });

const whole = (value: number): string => rounded(value, 0);
const extra = (value: number): string => `+${whole(value)}`;
const metres = (value: number): string => `${rounded(value)}m`;
const seconds = (value: number): string => rounded(value, 2) + units().seconds;

const STAT_FORMATS: Record<StatId, (value: number) => string> = {
  damage: percent,
  'attack-speed': percent,
  area: percent,
  range: percent,
  projectiles: extra,
  pierce: extra,
  'critical-chance': percent,
  'critical-damage': percent,
  'knock-back': percent,
  'max-hp': whole,
  regeneration: (value) => rounded(value) + units().perSecond,
  armour: whole,
  'life-steal': percent,
  thorns: whole,
  'move-speed': (value) => metres(value) + units().perSecond,
  'dodge-cooldown': seconds,
  magnet: metres,
  luck: percent,
};

const FIGURE_FORMATS: Record<
  Exclude<Change['figure'], StatId> | 'damage' | 'pierce',
  (value: number) => string
> = {
  damage: whole,
  cooldownSeconds: seconds,
  count: whole,
  rangeMetres: metres,
  areaMetres: metres,
  pierce: whole,
  knockBack: metres,
  lastsSeconds: seconds,
  hp: whole,
  gold: whole,
};

export function statValue(id: StatId, value: number): string {
  return STAT_FORMATS[id](value);
}

export function changeLine({ of, figure, before, after }: Change): {
  label: string;
  before: string | null;
  after: string;
} {
  const formats =
    of === 'weapon' ? { ...STAT_FORMATS, ...FIGURE_FORMATS } : { ...FIGURE_FORMATS, ...STAT_FORMATS };
  const format = formats[figure];
  const names = figureNames();
  const label = isIdOf(names, figure) ? names[figure] : statNames()[figure];
  return { label, before: before === null ? null : format(before), after: format(after) };
}

const heroBlurbs = translated<Blurbs<HeroId>>(
  ({ traits: { knight, mage, ranger } }) => ({
    knight: `Sturdy. Each point of armour also adds ${percent(knight.damagePerArmour)} damage.`,
    mage: `Frail, with wide areas. ${percent(mage.chance)} of the slain explode, and more with luck.`,
    ranger: `Quick and deadly. For ${ranger.focusSeconds} s after a dodge, every hit is critical.`,
  }),
  ({ traits: { knight, mage, ranger } }) => ({
    knight: `튼튼합니다. 방어력 1마다 공격력도 ${percent(knight.damagePerArmour)} 오릅니다.`,
    mage: `약하지만 범위가 넓습니다. 쓰러진 적의 ${percent(mage.chance)}가 폭발하고, 행운이 높으면 더 자주 터집니다.`,
    ranger: `빠르고 치명적입니다. 회피 후 ${ranger.focusSeconds}초 동안 모든 공격이 치명타가 됩니다.`,
  }),
);

export function heroBlurb(id: HeroId, tables: Tables): string {
  return heroBlurbs()(tables)[id];
}

type DangerTexts = (tables: Tables) => Record<DangerId | 'none', { name: string; rule: string }>;

const dangerTexts = translated<DangerTexts>(
  ({ dangers: { veterans, famine, frenzy } }) => ({
    none: { name: 'The Games', rule: 'The arena as it was meant to be.' },
    veterans: {
      name: 'Veterans',
      rule: `${percent(veterans.share)} of enemies are larger, tougher and hit harder.`,
    },
    volleys: { name: 'Archers Above', rule: 'Archers in the stands shoot at where you are going.' },
    famine: {
      name: 'Famine',
      rule: `No rest between waves, no bread, and prices are ${percent(famine.priceFactor - 1)} higher.`,
    },
    spite: { name: 'Last Spite', rule: 'The slain may leave a pot of fire, which bursts.' },
    frenzy: {
      name: 'Frenzy',
      rule: `All enemies are rallied for a wave’s last ${frenzy.lastSeconds} s, and in the king’s last phase.`,
    },
  }),
  ({ dangers: { veterans, famine, frenzy } }) => ({
    none: { name: '검투 경기', rule: '본래 그대로의 투기장입니다.' },
    veterans: { name: '고참병', rule: `적의 ${percent(veterans.share)}가 더 크고 단단하며 강합니다.` },
    volleys: { name: '관중석의 궁수', rule: '관중석의 궁수들이 가는 길을 노려 쏩니다.' },
    famine: {
      name: '기근',
      rule: `웨이브 사이의 휴식과 빵이 없고, 값이 ${percent(famine.priceFactor - 1)} 오릅니다.`,
    },
    spite: { name: '마지막 앙심', rule: '쓰러진 적이 곧 터질 불항아리를 남기기도 합니다.' },
    frenzy: {
      name: '광란',
      rule: `웨이브의 마지막 ${frenzy.lastSeconds}초와 뿔왕의 마지막 단계에 모든 적이 격앙됩니다.`,
    },
  }),
);

const harderBlows = translated(
  (more: string) => `More enemies, and their damage +${more}.`,
  (more) => `적이 늘고 적의 공격력이 ${more} 오릅니다.`,
);

/** The rule that this level adds to those below it. */
export function dangerText(level: number, tables: Tables): { name: string; rule: string } {
  const { name, rule } =
    dangerTexts()(tables)[DANGER_IDS.find((id) => tables.dangers[id].from === level) ?? 'none'];
  return {
    name,
    rule: level === 0 ? rule : `${rule} ${harderBlows()(percent(tables.horde.blowPerDanger * level))}`,
  };
}

const hazardBlurbs = translated<Record<HazardId, string>>(
  {
    spikes: 'A ring of plates springs in turn, under friend and foe.',
    geysers: 'Fire bursts from the sand and leaves embers.',
    chariots: 'A chariot tramples everything in its lane.',
  },
  {
    spikes: '둥글게 놓인 함정이 번갈아 솟아 적과 나를 가리지 않습니다.',
    geysers: '모래에서 불이 솟구치고 잔불을 남깁니다.',
    chariots: '전차가 길 위의 모든 것을 짓밟습니다.',
  },
);

export function hazardBlurb(id: HazardId): string {
  return hazardBlurbs()[id];
}

const enemyBlurbs = translated<Record<EnemyId, string>>(
  {
    sandrunner: 'Weak alone, and never alone.',
    spearman: 'Thrusts along a marked line. Step aside.',
    berserker: 'Speeds up when hurt. Finish what you start.',
    ironwall: 'Its shield softens blows from the front, and its bash stuns. It turns slowly.',
    crossbowman: 'Keeps its distance and looses slow bolts.',
    hound: 'Hunts in packs, from the flanks.',
    lion: 'Crouches, then pounces a long way.',
    retiarius: 'Its net roots you to the spot.',
    dimachaerus: 'Three quick cuts, then a pause for breath.',
    centurion: 'Rallies those near it, and carries a chest.',
    'horn-king': 'His armour turns almost every blow. Lure his charge into the wall.',
  },
  {
    sandrunner: '혼자서는 약하지만 결코 혼자 오지 않습니다.',
    spearman: '표시된 선을 따라 찌릅니다. 옆으로 비키세요.',
    berserker: '다치면 빨라집니다. 건드렸다면 끝을 내세요.',
    ironwall: '방패로 정면의 피해를 줄이고, 밀쳐서 기절시킵니다. 방향을 바꾸는 것이 느립니다.',
    crossbowman: '거리를 두고 느린 볼트를 쏩니다.',
    hound: '무리 지어 옆을 파고듭니다.',
    lion: '웅크렸다가 멀리 덮칩니다.',
    retiarius: '그물로 발을 묶습니다.',
    dimachaerus: '빠르게 세 번 벤 뒤 숨을 고릅니다.',
    centurion: '주변의 적을 독려하고, 상자를 떨어뜨립니다.',
    'horn-king': '갑옷이 거의 모든 공격을 막습니다. 돌진을 벽으로 유도하세요.',
  },
);

export function enemyBlurb(id: EnemyId): string {
  return enemyBlurbs()[id];
}
