/** What things are called. */
import { translated } from '../../../kit/i18n.ts';
import type { ItemId } from '../content/items.ts';
import type { WaveId } from '../content/waves.ts';
import type { WeaponId } from '../content/weapons.ts';
import type { ZombieId } from '../content/zombies.ts';

export const zombieNames = translated<Record<ZombieId, string>>(
  {
    walker: 'Walker',
    runner: 'Runner',
    tank: 'Tank',
    rammer: 'Rammer',
    necromancer: 'Necromancer',
    splitter: 'Splitter',
    'big-one': 'Big One',
    spider: 'Spider',
  },
  {
    walker: '워커',
    runner: '러너',
    tank: '탱커',
    rammer: '램더',
    necromancer: '네크로맨서',
    splitter: '스플리터',
    'big-one': '빅원',
    spider: '거미',
  },
);

export const waveNames = translated<Record<WaveId, string>>(
  { dawn: 'Dawn', day: 'Daylight', sunset: 'Sunset', night: 'Night', midnight: 'Midnight' },
  { dawn: '새벽', day: '낮', sunset: '해질녘', night: '밤', midnight: '자정' },
);

export const weaponNames = translated<Record<WeaponId, string>>(
  { pistol: 'Pistol', bow: 'Bow', sniper: 'Sniper', 'machine-gun': 'Machine gun', crossbow: 'Crossbow' },
  { pistol: '권총', bow: '활', sniper: '저격총', 'machine-gun': '기관총', crossbow: '석궁' },
);

export const itemNames = translated<Record<ItemId, string>>(
  {
    brick: 'Brick',
    'pistol-ammo': 'Pistol ammo',
    'bow-ammo': 'Arrows',
    'sniper-ammo': 'Sniper ammo',
    'machine-gun-ammo': 'Ammo belt',
    'crossbow-ammo': 'Bolts',
    medkit: 'Medkit',
    mine: 'Mine',
    molotov: 'Molotov',
    freeze: 'Freeze',
    chain: 'Chain',
    poison: 'Poison',
    'mag-up': 'MagUp',
    shield: 'Shield',
    speed: 'Speed',
    bomb: 'Bomb',
  },
  {
    brick: '벽돌',
    'pistol-ammo': '권총 탄약',
    'bow-ammo': '화살',
    'sniper-ammo': '저격총 탄약',
    'machine-gun-ammo': '기관총 탄띠',
    'crossbow-ammo': '석궁 화살',
    medkit: '구급상자',
    mine: '지뢰',
    molotov: '화염병',
    freeze: '빙결',
    chain: '연쇄 번개',
    poison: '독',
    'mag-up': '탄창 확장',
    shield: '보호막',
    speed: '속사',
    bomb: '폭탄',
  },
);
