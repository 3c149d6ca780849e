/** An item's name is its first affix and its base. */
import type { AffixId, BaseId, RarityId, SlotId } from '../content/items.ts';
import type { Line } from './lines.ts';

// prettier-ignore
export const SLOTS: Record<SlotId, Line> = {
  weapon: ['Weapon', '무기'], shield: ['Shield', '방패'], head: ['Head', '머리'], body: ['Body', '몸'],
  back: ['Back', '등'], hands: ['Hands', '손'], waist: ['Waist', '허리'], legs: ['Legs', '다리'],
  feet: ['Feet', '발'], neck: ['Neck', '목'], ring: ['Ring', '반지'],
};

// prettier-ignore
export const RARITIES: Record<RarityId, Line> = {
  common: ['Common', '일반'], uncommon: ['Uncommon', '고급'], rare: ['Rare', '희귀'],
  epic: ['Epic', '영웅'], legendary: ['Legendary', '전설'],
};

// prettier-ignore
export const BASES: Record<BaseId, Line> = {
  'pipe-wrench': ['Pipe Wrench', '파이프 렌치'], 'sharp-caret': ['Caret', '커서 단검'],
  'setup-wand': ['Setup Wand', '설치 마법봉'], 'ban-hammer': ['Ban Hammer', '강퇴 망치'],
  'side-panel': ['Side Panel', '본체 옆판'], 'thick-manual': ['Manual', '벽돌 설명서'],
  'hard-hat': ['Hard Hat', '안전모'], 'tinfoil-hat': ['Tinfoil Hat', '은박 모자'],
  'tower-case': ['Tower Case', '본체 갑옷'], 'conference-shirt': ['Free T-Shirt', '행사 티셔츠'],
  'dust-cover': ['Dust Cover', '먼지 덮개'], 'dark-mode-cloak': ['Dark Mode Cloak', '다크 모드 망토'],
  'wrist-rests': ['Wrist Rests', '손목 받침'], 'antistatic-gloves': ['Antistatic Gloves', '제전 장갑'],
  'ribbon-cable': ['Ribbon Cable', '리본 케이블'], 'tool-belt': ['Tool Belt', '공구 벨트'],
  'padded-columns': ['Padded Columns', '패딩 바지'], 'keyboard-shorts': ['Keyboard Shorts', '단축 반바지'],
  'safe-boots': ['Safe Boots', '안전 부팅화'], sneakernet: ['Sneakernet', '삼선 슬리퍼'],
  lanyard: ['Lanyard', '사원증'], 'daisy-chain': ['Daisy Chain', '문어발 목걸이'],
  'token-ring': ['Token Ring', '토큰 링'], 'ring-buffer': ['Ring Buffer', '링 버퍼'],
};

// prettier-ignore
export const AFFIXES: Record<AffixId, Line> = {
  bold: ['Bold', '굵은'], redundant: ['Redundant', '이중화된'], responsive: ['Responsive', '반응형'],
  smart: ['Smart', '스마트'], documented: ['Documented', '주석 달린'], 'user-friendly': ['Friendly', '친절한'],
  'heavy-duty': ['Heavy-Duty', '업소용'], ergonomic: ['Ergonomic', '인체공학'],
  'peer-reviewed': ['Reviewed', '검토를 마친'], 'full-stack': ['Full-Stack', '풀스택'],
  hardened: ['Hardened', '단단한'], encrypted: ['Encrypted', '암호화된'],
  'long-term-support': ['Supported', '장기 지원'], expanded: ['Expanded', '대용량'],
  'bleeding-edge': ['Bleeding-Edge', '최첨단'], arcane: ['Arcane', '난해한'], compressed: ['Zipped', '압축된'],
  'pixel-perfect': ['Pixel-Perfect', '칼각'], minified: ['Minified', '초소형'], blocking: ['Blocking', '차단형'],
  'mission-critical': ['Critical', '치명적인'], 'all-caps': ['ALL-CAPS', '궁서체'],
  enterprise: ['Enterprise', '기업용'], escaped: ['Escaped', '탈출용'], 'read-only': ['Read-Only', '읽기 전용'],
  rechargeable: ['Rechargeable', '충전식'], refurbished: ['Refurbished', '중고'], parasitic: ['Parasitic', '기생하는'],
  ungrounded: ['Ungrounded', '접지 안 된'], injected: ['Injected', '주입식'], asynchronous: ['Async', '비동기'],
  'energy-saving': ['Low-Power', '절전형'], 'self-healing': ['Self-Healing', '자가 치유'],
  disruptive: ['Disruptive', '혁신적인'], 'last-resort': ['Last-Resort', '최후의'],
  'machine-learned': ['Self-Taught', '독학한'], monetised: ['Monetised', '부분 유료'],
  pseudorandom: ['Random', '확률형'], portable: ['Portable', '무설치'], experimental: ['Beta', '시험판'],
};
