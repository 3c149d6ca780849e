/** Regions, bosses, and the ways in which foes fight. */
import type { BossId } from '../content/bosses.ts';
import type { EffectId } from '../content/effects.ts';
import type { BehaviourId, FamilyId } from '../content/monsters.ts';
import type { MoveId } from '../content/moves.ts';
import type { RegionId } from '../content/regions.ts';
import type { Entry, Line } from './lines.ts';

export const REGIONS: Record<RegionId, Entry> = {
  'boot-sector': [
    'Boot Sector',
    '부트 섹터',
    'Where everything starts, on the third try.',
    '모든 것이 시작되는 곳. 보통 세 번째 시도에.',
  ],
  'home-directory': [
    'Home Directory',
    '홈 디렉터리',
    'Somebody lived here, and never threw anything out.',
    '누군가 살던 곳. 아무것도 버리지 않고.',
  ],
  'tmp-marsh': [
    'Tmp Marsh',
    '임시 폴더 늪',
    'Nothing here is meant to last. All of it has.',
    '잠깐 두려던 것들이 천년만년 쌓였다.',
  ],
  'the-pipes': [
    'The Pipes',
    '파이프 미로',
    'What goes in comes out, sorted and angry.',
    '들어간 것은 정렬되고 화가 난 채로 나온다.',
  ],
  'cold-aisle': [
    'Cold Aisle',
    '냉기 통로',
    'Eighteen degrees, and the fans never sleep.',
    '늘 18도. 팬은 잠들지 않는다.',
  ],
  'lost-and-found': ['Lost+Found', '분실물 묘지', 'Mostly the first.', '찾아가는 이는 아무도 없다.'],
  'packet-sea': [
    'Packet Sea',
    '패킷의 바다',
    'The waves arrive, though not in order.',
    '파도는 온다. 순서대로는 아니지만.',
  ],
  'dev-null': [
    'The Null',
    '널의 황야',
    'All complaints are forwarded here.',
    '모든 민원은 이곳으로 전달된다.',
  ],
  'the-stack': [
    'The Stack',
    '스택 첨탑',
    'Last in, first out. You are last in.',
    '늦게 온 자가 먼저 나간다. 당신이 제일 늦었다.',
  ],
  'ring-zero': [
    'Ring Zero',
    '제0의 고리',
    'Everything is permitted here. That is the trouble.',
    '여기서는 뭐든 허용된다. 그게 문제다.',
  ],
};

/** Shown as the prompt, in both languages. */
export const PATHS: Record<RegionId, string> = {
  'boot-sector': '/boot',
  'home-directory': '/home',
  'tmp-marsh': '/tmp',
  'the-pipes': '/run/pipes',
  'cold-aisle': '/swap',
  'lost-and-found': '/lost+found',
  'packet-sea': '/net',
  'dev-null': '/dev/null',
  'the-stack': '/proc/stack',
  'ring-zero': '/ring0',
};

export const BOSSES: Record<BossId, Entry> = {
  'grub-the-bootloader': [
    'Grub the Bootloader',
    '부트로더 굼벵이',
    'It will choose for you in 5, 4, 3...',
    '5초 안에 고르지 않으면 대신 골라 준단다.',
  ],
  'untitled-document': [
    'Untitled Document',
    '제목 없는 문서',
    'It could have been a novel.',
    '소설이 될 수도 있었다.',
  ],
  'cron-the-punctual': [
    'Cron the Punctual',
    '칼 같은 크론',
    'It has you down for a quarter past.',
    '당신은 15분에 처리될 예정이다.',
  ],
  'broken-pipe-hydra': [
    'Broken Pipe Hydra',
    '터진 파이프 히드라',
    'Three heads, and no tail to speak of.',
    '머리는 셋인데 듣는 귀는 없다.',
  ],
  'malloc-who-never-frees': [
    'Malloc the Unfreeing',
    '안 갚는 말록',
    'He only needs it until Friday.',
    '금요일까지만 빌리겠다고 한다.',
  ],
  'fsck-the-inquisitor': [
    'Fsck the Inquisitor',
    '디스크 심문관',
    'You were not shut down cleanly. Confess.',
    '비정상 종료한 적이 있지. 자백해라.',
  ],
  'man-in-the-middle': [
    'Man in the Middle',
    '중간에 낀 자',
    'He has read your battle cry, and fixed it.',
    '당신의 함성을 먼저 읽고 고쳐 두었다.',
  ],
  'null-pointer': [
    'Null Pointer',
    '널 포인터',
    'It points at nothing. Nothing points back.',
    '없는 것을 가리킨다. 없는 것이 돌아본다.',
  ],
  'recursion-the-recursive': [
    'Recursion',
    '재귀',
    'To beat it, first beat Recursion.',
    '이기려면 먼저 재귀를 이겨야 한다.',
  ],
  'kernel-panic': [
    'Kernel Panic',
    '커널 패닉',
    'It has held everything up for years, alone.',
    '이 모든 걸 몇 년째 혼자 떠받치고 있었다.',
  ],
};

export const MOVES: Record<MoveId, Line> = {
  crash: ['Crash', '강제 종료'],
  hex: ['Hex Dump', '16진 저주'],
  'self-repair': ['Self-Repair', '자가 복구'],
  skim: ['Service Fee', '수수료'],
  flood: ['Flood', '도배'],
  harden: ['Harden', '보안 강화'],
  'spin-up': ['Spin-Up', '급가속'],
  'cold-boot': ['Cold Boot', '콜드 부팅'],
  'unsaved-changes': ['Unsaved Changes', '저장 안 함'],
  'midnight-job': ['Midnight Job', '자정 작업'],
  backpressure: ['Backpressure', '역류'],
  'heap-overflow': ['Heap Overflow', '힙 범람'],
  borrow: ['Small Loan', '소액 대출'],
  'surface-scan': ['Surface Scan', '표면 검사'],
  intercept: ['Intercept', '가로채기'],
  spoof: ['Spoof', '사칭'],
  dereference: ['Dereference', '역참조'],
  'see-recursion': ['See: Recursion', '재귀 항목 참조'],
  'fatal-exception': ['Fatal Exception', '치명적 예외'],
  'halt-and-catch-fire': ['Halt and Catch Fire', '정지 후 발화'],
};

export const FAMILIES: Record<FamilyId, Line> = {
  bug: ['Bug', '벌레'],
  worm: ['Worm', '웜'],
  rodent: ['Rodent', '설치류'],
  blob: ['Blob', '덩어리'],
  glyph: ['Glyph', '문자'],
  ghost: ['Ghost', '유령'],
  zombie: ['Zombie', '좀비'],
  spider: ['Spider', '거미'],
  golem: ['Golem', '골렘'],
  daemon: ['Daemon', '데몬'],
  mimic: ['Mimic', '미믹'],
  serpent: ['Serpent', '뱀'],
};

export const BEHAVIOURS: Record<BehaviourId, Entry> = {
  brute: [
    'Brute',
    '돌격형',
    'Announces a heavy blow. A rule can answer it.',
    '강타를 예고합니다. 스킬 규칙으로 대응할 수 있습니다.',
  ],
  caster: [
    'Caster',
    '주술형',
    'Casts magic, which armour does not stop.',
    '방어구로는 못 막는 마법을 씁니다.',
  ],
  healer: ['Healer', '회복형', 'Repairs itself every third turn.', '세 턴마다 스스로 회복합니다.'],
  thief: [
    'Thief',
    '도둑형',
    'Takes gold and runs. Kill it to get the gold back.',
    '골드를 훔쳐 달아납니다. 잡으면 되찾습니다.',
  ],
  coward: [
    'Coward',
    '겁쟁이형',
    'Runs when hurt, and pays well if caught.',
    '다치면 도망칩니다. 잡으면 보상이 큽니다.',
  ],
  swarm: ['Swarm', '무리형', 'Strikes many times at once.', '한 번에 여러 차례 공격합니다.'],
  guard: ['Guard', '방어형', 'Hides behind a firewall now and then.', '이따금 방화벽 뒤에 숨습니다.'],
  berserker: ['Berserker', '광폭형', 'Hits harder the longer it lives.', '오래 살려 둘수록 세집니다.'],
};

export const EFFECTS: Record<EffectId, Entry> = {
  burn: [
    'Burn',
    '화상',
    'Takes {hurts} of the giver’s power as damage each round.',
    '라운드마다 건 쪽 위력의 {hurts}만큼 피해를 입습니다.',
  ],
  leak: [
    'Leak',
    '누수',
    'Takes {hurts} of the giver’s power as damage, and loses {drains} MP, each round.',
    '라운드마다 건 쪽 위력의 {hurts}만큼 피해를 입고 MP를 {drains} 잃습니다.',
  ],
  lag: ['Lag', '렉', '{stall} chance to lose each turn.', '{stall} 확률로 턴을 놓칩니다.'],
  frozen: ['Frozen', '먹통', 'Loses its turn.', '턴을 놓칩니다.'],
  muted: ['Muted', '음소거', 'No skills and no special moves.', '스킬과 특수 기술을 쓰지 못합니다.'],
  corrupted: ['Corrupt', '손상', 'Takes {taken} more damage.', '받는 피해가 {taken} 늘어납니다.'],
  throttled: ['Throttled', '속도 제한', 'Deals {dealt} less damage.', '주는 피해가 {dealt} 줄어듭니다.'],
  garbled: ['Garbled', '글자 깨짐', '{miss} more likely to miss.', '빗나갈 확률이 {miss} 늘어납니다.'],
  overclocked: ['Overclock', '오버클럭', 'Deals {dealt} more damage.', '주는 피해가 {dealt} 늘어납니다.'],
  firewalled: ['Firewall', '방화벽', 'Takes {taken} less damage.', '받는 피해가 {taken} 줄어듭니다.'],
  autosaving: [
    'Autosave',
    '자동 저장',
    'Gets {heals} of full HP back each round.',
    '라운드마다 최대 HP의 {heals}만큼 회복합니다.',
  ],
  incognito: ['Incognito', '시크릿 모드', '{dodge} more likely to dodge.', '회피 확률이 {dodge} 늘어납니다.'],
};
