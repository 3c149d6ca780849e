/** What things are called. */
import { translated } from '../../../kit/i18n.ts';
import type { HazardId } from '../content/arena.ts';
import type { EnemyId } from '../content/enemies.ts';
import type { HeroId, LookId } from '../content/heroes.ts';
import type { Rarity, StatId } from '../content/stats.ts';
import type { WaveId } from '../content/waves.ts';
import type { ArmId } from '../content/weapons.ts';
import type { Threat } from '../protocol-field.ts';
import type { Harm } from '../protocol.ts';

export const heroNames = translated<Record<HeroId, string>>(
  { knight: 'Knight', mage: 'Mage', ranger: 'Ranger' },
  { knight: '기사', mage: '마법사', ranger: '레인저' },
);

export const enemyNames = translated<Record<EnemyId, string>>(
  {
    sandrunner: 'Sandrunner',
    spearman: 'Spearman',
    berserker: 'Berserker',
    ironwall: 'Ironwall',
    crossbowman: 'Crossbowman',
    hound: 'Hound',
    lion: 'Lion',
    retiarius: 'Retiarius',
    dimachaerus: 'Dimachaerus',
    centurion: 'Centurion',
    'horn-king': 'Horn King',
  },
  {
    sandrunner: '모래잡이',
    spearman: '창병',
    berserker: '광전사',
    ironwall: '철벽',
    crossbowman: '석궁병',
    hound: '사냥개',
    lion: '사자',
    retiarius: '그물 투사',
    dimachaerus: '쌍검 투사',
    centurion: '백부장',
    'horn-king': '뿔왕',
  },
);

export const hazardNames = translated<Record<HazardId, string>>(
  { spikes: 'Spike Plates', geysers: 'Fire Geysers', chariots: 'Chariots' },
  { spikes: '가시 함정', geysers: '불기둥', chariots: '전차' },
);

const otherThreats = translated(
  { volley: 'Arrow Volley', spite: 'Fire Pot', embers: 'Embers' },
  { volley: '화살비', spite: '불항아리', embers: '잔불' },
);

export function threatNames(): Record<Threat, string> {
  return { ...enemyNames(), ...hazardNames(), ...otherThreats() };
}

export const waveNames = translated<Record<WaveId, string>>(
  {
    roar: 'Roar of the Entrance',
    spears: 'Forest of Spears',
    madness: 'Sands of Madness',
    iron: 'Iron Advance',
    bolts: 'Hail of Bolts',
    beasts: 'The Beast Pens',
    thirst: 'Thirst of the Crowd',
    king: 'Entry of the Horn King',
  },
  {
    roar: '입성의 함성',
    spears: '창의 숲',
    madness: '광기의 모래',
    iron: '철벽 전진',
    bolts: '빗발치는 볼트',
    beasts: '맹수의 우리',
    thirst: '군중의 갈증',
    king: '뿔왕의 입성',
  },
);

export const armNames = translated<Record<ArmId, string>>(
  {
    sword: 'Sword',
    trident: 'Trident',
    javelin: 'Javelin',
    bow: 'Bow',
    staff: 'Staff',
    orbit: 'Orbit',
    aura: 'Aura',
    turret: 'Turret',
    net: 'Net',
    sunblade: 'Sunblade',
    'storm-trident': 'Storm Trident',
    'fire-lance': 'Fire Lance',
    'hawk-bow': 'Hawk Bow',
    'meteor-staff': 'Meteor Staff',
    'blade-storm': 'Blade Storm',
    sanctuary: 'Sanctuary',
    ballista: 'Ballista',
    maelstrom: 'Maelstrom',
  },
  {
    sword: '검',
    trident: '삼지창',
    javelin: '투창',
    bow: '활',
    staff: '지팡이',
    orbit: '회전 칼날',
    aura: '오라',
    turret: '포탑',
    net: '그물',
    sunblade: '태양검',
    'storm-trident': '폭풍 삼지창',
    'fire-lance': '화염창',
    'hawk-bow': '매의 활',
    'meteor-staff': '유성 지팡이',
    'blade-storm': '칼날 폭풍',
    sanctuary: '성역',
    ballista: '발리스타',
    maelstrom: '소용돌이',
  },
);

export const statNames = translated<Record<StatId, string>>(
  {
    damage: 'Damage',
    'attack-speed': 'Attack Speed',
    area: 'Area',
    range: 'Range',
    projectiles: 'Projectiles',
    pierce: 'Pierce',
    'critical-chance': 'Critical Chance',
    'critical-damage': 'Critical Damage',
    'knock-back': 'Knock-back',
    'max-hp': 'Max HP',
    regeneration: 'Regeneration',
    armour: 'Armour',
    'life-steal': 'Life Steal',
    thorns: 'Thorns',
    'move-speed': 'Move Speed',
    'dodge-cooldown': 'Dodge Cooldown',
    magnet: 'Magnet',
    luck: 'Luck',
  },
  {
    damage: '공격력',
    'attack-speed': '공격 속도',
    area: '범위',
    range: '사거리',
    projectiles: '투사체 수',
    pierce: '관통',
    'critical-chance': '치명타 확률',
    'critical-damage': '치명타 피해',
    'knock-back': '밀쳐내기',
    'max-hp': '최대 체력',
    regeneration: '재생',
    armour: '방어력',
    'life-steal': '흡혈',
    thorns: '가시',
    'move-speed': '이동 속도',
    'dodge-cooldown': '회피 대기시간',
    magnet: '자석',
    luck: '행운',
  },
);

export const traitNames = translated<Record<HeroId, string>>(
  { knight: 'Bulwark', mage: 'Arcane Burst', ranger: 'Focus' },
  { knight: '철옹성', mage: '마력 폭발', ranger: '집중' },
);

export function harmNames(): Record<Harm, string> {
  return { ...armNames(), ...hazardNames(), thorns: statNames().thorns, burst: traitNames().mage };
}

export const rarityNames = translated<Record<Rarity, string>>(
  { common: 'Common', rare: 'Rare', epic: 'Epic', legendary: 'Legendary' },
  { common: '일반', rare: '희귀', epic: '영웅', legendary: '전설' },
);

export const lookNames = translated<Record<LookId, string>>(
  { classic: 'Classic', ivory: 'Ivory', obsidian: 'Obsidian', gold: 'Gold' },
  { classic: '기본', ivory: '상아', obsidian: '흑요석', gold: '황금' },
);
