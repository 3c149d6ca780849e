/** Achievements, what each counts, and titles. */
import type { Achievement, AchievementId, TallyId, TitleId } from '../content/honours.ts';
import { say, type Line } from './lines.ts';

// prettier-ignore
export const ACHIEVEMENTS: Record<AchievementId, Line> = {
  'hello-world': ['Hello, World', '헬로 월드'], kilobyte: ['Kilobyte', '킬로바이트'], 'sixteen-k': ['16K Is Plenty', '16K면 충분해'],
  'double-digits': ['Double Digits', '두 자릿수'], 'the-answer': ['The Answer', '궁극의 답'], 'sixty-four-bit': ['64-Bit', '64비트'],
  'integer-limit': ['Integer Limit', '정수 한계'], 'first-crash': ['First Crash', '첫 다운'], 'crash-loop': ['Crash Loop', '무한 재부팅'],
  'stable-release': ['Stable Release', '안정판'], 'never-die': ['Never Die', '네버 다이'], booted: ['Booted', '부팅 완료'],
  'half-patched': ['Half Patched', '절반의 패치'], 'exit-zero': ['Exit 0', '정상 종료'],
  'privilege-escalation': ['Privilege Escalation', '권한 상승'], 'escape-key': ['Escape Key', 'ESC 연타'],
  'within-tolerance': ['Within Tolerance', '오차 범위 이내'], 'seed-round': ['Seed Round', '종잣돈'], unicorn: ['Unicorn', '유니콘'],
  'burn-rate': ['Burn Rate', '탕진잼'], 'disk-full': ['Disk Full', '용량 부족'], 'golden-master': ['Golden Master', '골드 마스터'],
  'ticket-closed': ['Ticket Closed', '처리 완료'], 'inbox-zero': ['Inbox Zero', '안 읽은 메일 0'], 'bug-bounty': ['Bug Bounty', '버그 현상금'],
  'deep-dive': ['Deep Dive', '심층 분석'], 'depth-first': ['Depth First', '깊이 우선'], 'event-loop': ['Event Loop', '이벤트 루프'],
  'tested-in-production': ['Tested in Production', '운영 서버에서 테스트'], 'patch-tuesday': ['Patch Tuesday', '정기 점검'],
  'squash-and-merge': ['Squash and Merge', '뭉쳐서 병합'], 'point-release': ['Point Release', '마이너 업데이트'],
  'ten-point-oh': ['Ten Point Oh', '10강의 전설'], 'add-to-cart': ['Add to Cart', '장바구니 담기'],
  'restored-from-backup': ['Data Recovery', '데이터 복구'], 'peer-review': ['Peer Review', '동료 평가'],
  'known-issues': ['Known Issues', '알려진 문제'], 'matching-brackets': ['Matching Brackets', '깔맞춤'],
  'muscle-memory': ['Muscle Memory', '손이 기억한다'], 'five-nines': ['Five Nines', '무중단 운영'],
};

// prettier-ignore
export const MEASURES: Record<TallyId | 'level', Line> = {
  kills: ['Foes beaten', '처치한 적'], deaths: ['Deaths', '사망'], goldEarned: ['Gold earned', '번 골드'], goldSpent: ['Gold spent', '쓴 골드'],
  elites: ['Elites beaten', '처치한 정예'], flights: ['Escapes', '도주'], closeCalls: ['Close calls', '아슬아슬했던 순간'],
  items: ['Items found', '주운 아이템'], legendaries: ['Legendary finds', '전설 아이템'], quests: ['Quests done', '완료한 퀘스트'],
  bounties: ['Bounties done', '완료한 현상 의뢰'], dungeons: ['Dungeons cleared', '공략한 던전'], events: ['Road events', '길 위의 사건'],
  gambles: ['Gambles won', '성공한 모험'], potions: ['Potions drunk', '마신 물약'], fusions: ['Fusions', '합성'],
  bestPlus: ['Best enhancement', '최고 강화'], purchases: ['Purchases', '구매'], graves: ['Graves won back', '되찾은 무덤'],
  duels: ['Duels', '결투'], duelsWon: ['Duels won', '결투 승리'], level: ['Level', '레벨'],
};

// prettier-ignore
const GOALS: Record<Achievement['measure'], Line> = {
  kills: ['Beat {n:foe}', '적 {n}마리 처치'], deaths: ['Die {n:time}', '{n}번 사망'], goldEarned: ['Earn {n} gold', '골드 {n} 벌기'],
  goldSpent: ['Spend {n} gold', '골드 {n} 쓰기'], elites: ['Beat {n:elite}', '정예 {n}마리 처치'], flights: ['Flee {n:time}', '{n}번 도주'],
  closeCalls: ['Survive {n:close call}', '아슬아슬하게 {n}번 살아남기'], items: ['Find {n:item}', '아이템 {n}개 줍기'],
  legendaries: ['Find {n:legendary item}', '전설 아이템 {n}개 줍기'], quests: ['Finish {n:quest}', '퀘스트 {n}개 완료'],
  bounties: ['Finish {n:bounty/bounties}', '현상 의뢰 {n}개 완료'], dungeons: ['Clear {n:dungeon}', '던전 {n}번 공략'],
  events: ['Meet {n:road event}', '길 위의 사건 {n}번 만나기'], gambles: ['Win {n:gamble} on the road', '길 위의 모험 {n}번 성공'],
  potions: ['Drink {n:potion}', '물약 {n}병 마시기'], fusions: ['Fuse {n:time}', '{n}번 합성'], bestPlus: ['Enhance an item to +{n}', '아이템 +{n} 강화'],
  purchases: ['Buy {n:item}', '아이템 {n}개 구매'], graves: ['Win back {n:grave}', '무덤 {n}개 되찾기'], duelsWon: ['Win {n:duel}', '결투 {n}번 승리'],
  level: ['Reach level {n}', '레벨 {n} 달성'], deathlessLevel: ['Reach level {n} without a death', '죽지 않고 레벨 {n} 달성'],
  bosses: ['Beat {n:boss/bosses}', '보스 {n}마리 처치'], monstersKnown: ['Beat {n} kinds of monster', '몬스터 {n}종 처치'],
  setPieces: ['Wear {n} pieces of one set', '한 세트 {n}개 착용'], bestRank: ['Raise a skill to rank {n}', '스킬 {n}등급 달성'],
  days: ['Keep one hero running for {n:day}', '한 용사로 {n}일 가동'],
};

export function goalOf({ measure, atLeast }: Achievement): string {
  return say(GOALS[measure], { n: atLeast });
}

// prettier-ignore
export const TITLES: Record<TitleId, Line> = {
  'the-intern': ['the Intern', '인턴'], 'the-bootstrapped': ['the Bootstrapped', '자수성가'], 'the-exterminator': ['the Exterminator', '방역 반장'],
  'the-batch-job': ['the Batch Job', '일괄 처리반'], 'the-senior': ['the Senior', '고인 물'], 'the-rebooted': ['the Rebooted', '돌아온 자'],
  'the-unstable': ['the Unstable', '유리 몸'], 'the-stable': ['the Stable', '무사고'], 'the-undying': ['the Undying', '불사신'],
  'the-sudoer': ['the Sudoer', '최고 관리자'], 'the-absent': ['the Absent', '자리 비움'], 'the-funded': ['the Funded', '큰손'],
  'the-hoarder': ['the Hoarder', '수집광'], 'the-helpdesk': ['the Helpdesk', '해결사'], 'the-white-hat': ['the White Hat', '화이트 해커'],
  'the-spelunker': ['the Spelunker', '굴착 전문'], 'the-cowboy': ['the Cowboy', '승부사'], 'the-tinkerer': ['the Tinkerer', '개조광'],
  'the-reviewer': ['the Reviewer', '깐깐한 검토자'], 'the-wizard': ['the Wizard', '달인'],
};
