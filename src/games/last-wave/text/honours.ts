/** The words of the achievements, the statistics and the codex. */
import type { GoalWords } from '../../../kit/honour-tables.ts';
import { translated } from '../../../kit/i18n.ts';

const achievements = {
  'first-blood': ['First Blood', 'Defeat # enemies.', 'The Gladiator'],
  'red-sand': ['Red Sand', 'Defeat # enemies.'],
  'legend-of-the-sand': ['Legend of the Sand', 'Defeat # enemies.', 'The Legend'],
  'crowd-pleaser': ['Crowd Pleaser', 'Reach wave #.'],
  'an-audience': ['A Royal Audience', 'Reach wave #.'],
  encore: ['Encore', 'Reach wave # in Endless.', 'The Tireless'],
  regicide: ['Regicide', 'Slay the Horn King.', 'The Kingslayer'],
  dynasty: ['End of a Dynasty', 'Win # runs.'],
  'three-crowns': ['Three Crowns', 'Win with all # heroes.', 'The Champion'],
  'raised-stakes': ['Raised Stakes', 'Win at Danger # or above.'],
  'no-mercy': ['No Mercy', 'Win at Danger #.', 'The Emperor'],
  'mind-the-floor': ['Mind the Floor', 'Win among each of the # hazards.'],
  rooted: ['Rooted', 'Win without dodging.', 'The Unmoved'],
  'old-faithful': ['Old Faithful', 'Win with a single weapon.'],
  'not-a-scratch': ['Not a Scratch', 'Clear a wave unhurt.'],
  untouchable: ['Untouchable', 'Clear # waves unhurt in one run.', 'The Untouchable'],
  'light-feet': ['Light Feet', 'Dodge through # blows.'],
  'seeing-stars': ['Seeing Stars', 'Leave the Horn King stunned # times.'],
  'lion-tamer': ['Lion Tamer', 'Defeat # lions.'],
  reforged: ['Reforged', 'Evolve a weapon.'],
  'master-smith': ['Master Smith', 'Find all # evolutions.', 'The Smith'],
  'heavy-hand': ['Heavy Hand', 'Deal # damage with one hit.'],
  'prize-money': ['Prize Money', 'Collect # gold.'],
  'know-your-enemy': ['Know Your Enemy', 'Defeat all # kinds of enemy.'],
} satisfies Record<string, GoalWords>;

export type AchievementId = keyof typeof achievements;

const words: Record<AchievementId, GoalWords> = achievements;

const en = {
  achievements: words,
  statistics: {
    wins: 'Wins',
    kills: 'Enemies slain',
    waves: 'Waves cleared',
    level: 'Highest level',
    hit: 'Hardest hit',
    evasions: 'Blows dodged',
    gold: 'Gold',
  },
  shelves: { foes: 'Enemies', weapons: 'Weapons', evolutions: 'Evolutions', boons: 'Boons' },
};

export const honourText = translated(en, {
  achievements: {
    'first-blood': ['첫 승부', '적 #명을 처치하세요.', '검투사'],
    'red-sand': ['붉은 모래', '적 #명을 처치하세요.'],
    'legend-of-the-sand': ['모래 위의 전설', '적 #명을 처치하세요.', '전설'],
    'crowd-pleaser': ['관중의 환호', '웨이브 #에 도달하세요.'],
    'an-audience': ['왕을 만나다', '웨이브 #에 도달하세요.'],
    encore: ['한 번 더', '무한 모드에서 웨이브 #에 도달하세요.', '지치지 않는 자'],
    regicide: ['왕의 최후', '뿔왕을 처치하세요.', '왕을 벤 자'],
    dynasty: ['왕조의 끝', '#번 승리하세요.'],
    'three-crowns': ['세 개의 왕관', '영웅 #명 모두로 승리하세요.', '우승자'],
    'raised-stakes': ['판을 키우다', '위험도 # 이상에서 승리하세요.'],
    'no-mercy': ['자비는 없다', '위험도 #에서 승리하세요.', '황제'],
    'mind-the-floor': ['발밑 조심', '함정 #가지 모두에서 승리하세요.'],
    rooted: ['요지부동', '회피 없이 승리하세요.', '흔들리지 않는 자'],
    'old-faithful': ['오랜 벗', '무기 하나로 승리하세요.'],
    'not-a-scratch': ['상처 하나 없이', '피해 없이 웨이브를 넘기세요.'],
    untouchable: ['닿지 않는 몸', '한 판에서 웨이브 #개를 피해 없이 넘기세요.', '무결한 자'],
    'light-feet': ['가벼운 발', '회피로 공격을 #번 피하세요.'],
    'seeing-stars': ['별이 보인다', '뿔왕을 #번 기절시키세요.'],
    'lion-tamer': ['사자 조련사', '사자 #마리를 처치하세요.'],
    reforged: ['다시 벼린 무기', '무기를 진화시키세요.'],
    'master-smith': ['명장', '진화 #가지를 모두 찾으세요.', '대장장이'],
    'heavy-hand': ['무거운 한 방', '한 번에 #의 피해를 주세요.'],
    'prize-money': ['상금', '금화 #개를 모으세요.'],
    'know-your-enemy': ['지피지기', '적 #가지를 모두 처치하세요.'],
  },
  statistics: {
    wins: '승리',
    kills: '처치한 적',
    waves: '넘긴 웨이브',
    level: '최고 레벨',
    hit: '최고 피해',
    evasions: '피한 공격',
    gold: '금화',
  },
  shelves: { foes: '적', weapons: '무기', evolutions: '진화', boons: '능력' },
});
