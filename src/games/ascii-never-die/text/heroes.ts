/** Races, classes, stances, and the figures on a hero's sheet. */
import type { FigureId } from '../content/figures.ts';
import type { ClassId, RaceId, StanceId } from '../content/heroes.ts';
import type { Entry, Line } from './lines.ts';

// prettier-ignore
export const RACES: Record<RaceId, Entry> = {
  'end-user': ['End User', '일반 사용자', 'Did not touch anything. Learns fast anyway.', '아무것도 안 건드렸다. 그래도 금방 배운다.'],
  cobold: ['Cobold', '코볼트', 'Declared dead every year since 1975.', '1975년부터 해마다 사망 선고를 받았다.'],
  'elf-binary': ['ELF Binary', '엘프 바이너리', 'Ancient, graceful, executable.', '유서 깊고 우아하며 실행 가능하다.'],
  'dwarf-debugger': ['Dwarf Debugger', '드워프 디버거', 'Digs until it finds whose fault it is.', '누구 탓인지 나올 때까지 판다.'],
  'desktop-gnome': ['Desktop Gnome', '바탕화면 노움', 'Knows where the settings were moved to.', '설정 메뉴가 어디로 갔는지 안다.'],
  'forum-troll': ['Forum Troll', '게시판 트롤', 'Answering it only hurts you.', '상대하는 쪽만 다친다.'],
  'half-word': ['Halfword', '하프워드', 'Sixteen bits tall, and quick with it.', '키는 16비트, 발은 빠르다.'],
  sprite: ['Sprite', '스프라이트', 'Is only there every other frame.', '두 프레임에 한 번만 존재한다.'],
  orchestrator: ['Orchestrator', '오크스트레이터', 'Scales up under pressure.', '몰릴수록 규모를 키운다.'],
  chatbot: ['Chatbot', '챗봇', 'Is sorry to hear that you want to fight.', '싸우고 싶으시다니 정말 속상하시겠어요.'],
};

// prettier-ignore
export const CLASSES: Record<ClassId, Entry> = {
  sysknight: ['Sysknight', '시스템 기사', 'Sworn to the uptime. On call for ever.', '무중단을 맹세했다. 평생 당직이다.'],
  'shell-mage': ['Shell Mage', '셸 마법사', 'Can do it in one line. Nobody can read the line.', '한 줄이면 된다. 아무도 못 읽을 뿐.'],
  rootkit: ['Rootkit', '루트킷', 'Was already here.', '이미 들어와 있었다.'],
  'backup-cleric': ['Backup Cleric', '백업 사제', 'Believes in life after deletion.', '삭제 후의 삶을 믿는다.'],
  'brute-forcer': ['Brute Forcer', '무차별 대입꾼', 'Starts at aaaa and does not get bored.', '0000부터 시작해도 지치지 않는다.'],
  'ping-ranger': ['Ping Ranger', '핑 사냥꾼', 'Every shot comes back with news.', '쏜 화살이 소식을 물고 돌아온다.'],
  necroposter: ['Necroposter', '끌올 강령술사', 'Raises threads that died in 2009.', '2009년에 죽은 글을 되살린다.'],
  'spam-bard': ['Spam Bard', '스팸 음유시인', 'Has an exciting offer, in verse.', '놀라운 혜택을 노래로 전한다.'],
  'modal-monk': ['Modal Monk', '편집기 수도승', 'Entered an editor, and found peace instead of the exit.', '편집기에서 출구 대신 깨달음을 찾았다.'],
  'garbage-collector': ['Garbage Collector', '가비지 컬렉터', 'Comes for all whom nobody refers to.', '아무도 찾지 않는 것들을 거두어 간다.'],
};

// prettier-ignore
export const STANCES: Record<StanceId, Entry> = {
  cautious: ['Cautious', '신중', 'Picks weaker foes. Slower, and the best hope of never dying.', '약한 적을 고릅니다. 느리지만 한 번도 죽지 않을 가능성이 가장 큽니다.'],
  bold: ['Bold', '대담', 'Picks harder fights. Expect a few deaths.', '만만치 않은 적과 싸웁니다. 몇 번은 죽을 각오를 하세요.'],
  reckless: ['Reckless', '무모', 'Picks stronger foes for better rewards, and dies often.', '강한 적과 싸워 더 많이 얻고, 자주 죽습니다.'],
};

// prettier-ignore
export const FIGURES: Record<FigureId, Entry> = {
  str: ['STR', '힘', 'Strength raises attack and the load that you can carry.', '공격력과 들 수 있는 무게를 올립니다.'],
  con: ['CON', '체력', 'Constitution sets HP, and helps to shrug off debuffs.', 'HP를 정하고 디버프 저항을 돕습니다.'],
  dex: ['DEX', '민첩', 'Dexterity raises hit, evasion and criticals.', '명중, 회피, 치명타 확률을 올립니다.'],
  int: ['INT', '지능', 'Intelligence sets MP, how fast it returns, and critical damage.', 'MP와 그 회복 속도, 치명타 피해를 정합니다.'],
  wis: ['WIS', '지혜', 'Wisdom powers spells and healing, and resists magic.', '주문과 회복을 강화하고 마법을 견디게 합니다.'],
  cha: ['CHA', '매력', 'Charisma daunts foes, helps you flee and improves prices.', '적을 주눅 들게 하고, 도주와 흥정을 돕습니다.'],
  weapon: ['Weapon', '무기 위력', 'Counts toward both attack and spell.', '공격력과 주문력에 모두 더해집니다.'],
  armour: ['Armour', '방어도', 'Becomes physical defence. Higher levels need more.', '물리 방어로 바뀝니다. 레벨이 오를수록 더 필요합니다.'],
  ward: ['Ward', '결계', 'Becomes magic defence. Higher levels need more.', '마법 방어로 바뀝니다. 레벨이 오를수록 더 필요합니다.'],
  maxHp: ['Max HP', '최대 HP', 'At zero, you die and drop your gear.', '0이 되면 죽고 장비를 잃습니다.'],
  maxMp: ['Max MP', '최대 MP', 'Pays for skills.', '스킬을 쓰는 데 듭니다.'],
  attack: ['Attack', '공격력', 'The damage of a physical blow.', '물리 공격의 피해량입니다.'],
  spell: ['Spell', '주문력', 'The strength of magic and of healing.', '마법과 회복의 위력입니다.'],
  load: ['Load', '소지 한도', 'Carry more than this, and you head for town.', '이보다 무거워지면 마을로 갑니다.'],
  hit: ['Hit', '명중', 'The chance that a blow lands.', '공격이 맞을 확률입니다.'],
  evasion: ['Evasion', '회피', 'The chance to dodge a blow.', '공격을 피할 확률입니다.'],
  block: ['Block', '막기', 'The chance to stop half of a blow.', '피해의 절반을 막을 확률입니다.'],
  crit: ['Critical', '치명타', 'The chance of a critical hit.', '치명타가 터질 확률입니다.'],
  critDamage: ['Crit damage', '치명타 피해', 'What a critical hit adds.', '치명타가 더하는 피해입니다.'],
  soak: ['Phys. defence', '물리 방어', 'Physical damage taken away.', '물리 피해를 줄이는 비율입니다.'],
  resist: ['Magic defence', '마법 방어', 'Magic damage taken away.', '마법 피해를 줄이는 비율입니다.'],
  daunt: ['Daunt', '위압', 'The chance that a foe loses its nerve, and its turn.', '적이 주눅 들어 턴을 놓칠 확률입니다.'],
  flee: ['Escape', '도주', 'The chance that running away works.', '도망에 성공할 확률입니다.'],
  tenacity: ['Tenacity', '저항', 'The chance to shrug off a debuff.', '디버프를 떨쳐 낼 확률입니다.'],
  focus: ['MP regain', 'MP 재생', 'MP that comes back each round.', '라운드마다 돌아오는 MP입니다.'],
  discount: ['Haggling', '흥정', 'Off what you buy, and on top of what you sell.', '살 때는 깎고 팔 때는 더 받습니다.'],
  leech: ['Leech', '흡혈', 'Damage dealt that comes back as HP.', '준 피해의 일부를 HP로 돌려받습니다.'],
  thorns: ['Thorns', '가시', 'Damage taken that the foe takes too.', '받은 피해의 일부를 적도 입습니다.'],
  pierce: ['Pierce', '관통', 'Ignores part of a foe’s defences.', '적의 방어를 일부 무시합니다.'],
  haste: ['Haste', '가속', 'Skills are ready again sooner.', '스킬의 대기 시간이 줄어듭니다.'],
  thrift: ['Thrift', '절약', 'Skills cost less MP.', '스킬의 MP 소모가 줄어듭니다.'],
  healing: ['Healing', '회복량', 'Healing does more.', '회복 효과가 커집니다.'],
  slayer: ['Slayer', '거물 사냥', 'More damage to elites and bosses.', '정예와 보스에게 피해를 더 줍니다.'],
  execute: ['Execute', '처형', 'A foe under this much HP dies at once. Not a boss.', 'HP가 이보다 낮은 적을 즉시 처치합니다. 보스는 예외입니다.'],
  xp: ['XP gain', '경험치 획득', 'More experience from each fight.', '전투마다 경험치를 더 얻습니다.'],
  gold: ['Gold gain', '골드 획득', 'More gold from each fight.', '전투마다 골드를 더 얻습니다.'],
  luck: ['Luck', '행운', 'Rare items drop more often.', '희귀한 아이템이 더 자주 나옵니다.'],
  stride: ['Stride', '이동 속도', 'Faster walking and resting.', '더 빨리 걷고 더 빨리 쉽니다.'],
  lastStand: ['Last stand', '버티기', 'Once an hour, a killing blow leaves this much HP.', '한 시간에 한 번, 죽을 공격을 맞아도 이만큼 HP가 남습니다.'],
  flicker: ['Flicker', '깜빡임', 'The chance that a foe’s first blow passes through.', '적의 첫 공격이 몸을 통과할 확률입니다.'],
  rage: ['Rage', '분노', 'More damage while under two thirds of full HP.', 'HP가 3분의 2 아래일 때 피해를 더 줍니다.'],
  counter: ['Counter', '반격', 'A block strikes back with this much of your attack.', '막기에 성공하면 공격력의 이만큼으로 되받아칩니다.'],
  refund: ['Refund', '환급', 'MP that each kill gives back.', '적을 처치하면 MP를 돌려받습니다.'],
  ambush: ['Ambush', '기습', 'More damage in the first round.', '첫 라운드에 피해를 더 줍니다.'],
  mend: ['Mend', '수복', 'HP that each kill gives back.', '적을 처치하면 HP를 돌려받습니다.'],
  momentum: ['Momentum', '기세', 'More damage for each round fought, up to ten.', '라운드가 지날 때마다 피해가 늘어납니다(최대 10회).'],
  echo: ['Echo', '메아리', 'The chance that a plain attack strikes twice.', '기본 공격이 두 번 들어갈 확률입니다.'],
  heckle: ['Heckle', '야유', 'The chance that a plain attack garbles the foe.', '기본 공격이 적에게 글자 깨짐을 걸 확률입니다.'],
};

// prettier-ignore
export const HERO_NAMES: readonly Line[] = [
  ['Tilde', '물결이'], ['Asterisk', '별표'], ['Sudo', '수도'], ['Pilcrow', '문단이'], ['Octo', '우물정'], ['Ampersand', '그리고'],
  ['Caret', '삿갓'], ['Qwerty', '두벌식'], ['Lorem', '홍길동'], ['Atsign', '골뱅이'], ['Foobar', '아무개'], ['Backtick', '깜빡이'],
];
