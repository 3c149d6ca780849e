/** What the hero comes across on the road. */
import type { EventId } from '../content/events.ts';
import type { Line } from './lines.ts';

type Happening = readonly [scene: Line, safe: Line, bold: Line, won: Line, lost: Line];

// prettier-ignore
export const EVENTS: Record<EventId, Happening> = {
  'stray-usb-stick': [['A USB stick lies in the road, labelled SALARIES.', '"연봉표"라고 적힌 USB가 떨어져 있다.'], ['Hand it in', '주인을 찾아 준다'], ['Plug it in', '꽂아 본다'], ['It goes in on the first try.', '한 번에 꽂혔다.'], ['It runs. At you.', '자동 실행되었다. 이쪽으로.']],
  'terms-and-conditions': [['Ninety pages of terms block the road.', '90쪽짜리 약관이 길을 막는다.'], ['Agree', '전체 동의'], ['Read them', '읽는다'], ['Page 88 is about you, and kind.', '88쪽에 당신 칭찬이 있었다.'], ['You wake on page 6.', '6쪽에서 깨어났다.']],
  'exiled-prince': [['A prince needs help moving a fortune.', '어느 왕자가 재산 옮기는 걸 도와 달란다.'], ['Wish him well', '행운을 빈다'], ['Check his papers, and help', '서류를 보고 돕는다'], ['He is real. He has been asking for years.', '진짜였다. 몇 년째 아무도 안 믿었단다.'], ['There is one more fee.', '수수료가 한 번 더 든단다.']],
  'paper-jam': [['A printer says it is jammed. It has no paper.', '프린터가 종이가 걸렸단다. 종이는 없다.'], ['Take the toner', '토너만 챙긴다'], ['Reach in', '손을 넣는다'], ['You pull out another hero’s kit.', '다른 용사의 장비가 나왔다.'], ['It prints you, double-sided.', '양면으로 인쇄당했다.']],
  'update-available': [['An update is available.', '업데이트가 있다.'], ['Remind me tomorrow', '내일 다시 알림'], ['Install now', '지금 설치'], ['It fixes something. Historic.', '뭔가 고쳐졌다. 역사적인 날이다.'], ['Your knees are no longer supported.', '무릎이 더는 지원되지 않는다.']],
  'rubber-duck': [['A rubber duck waits, saying nothing.', '고무 오리가 말없이 기다린다.'], ['Nod', '목례한다'], ['Explain everything', '다 털어놓는다'], ['Halfway through, you see it.', '말하다 보니 답이 보였다.'], ['The duck has no idea either.', '오리도 모르겠단다.']],
  'unlabelled-cable': [['A cable runs from nowhere to nowhere.', '어디서 와서 어디로 가는지 모를 선이 있다.'], ['Sell the cable ties', '케이블 타이만 판다'], ['Unplug it', '뽑는다'], ['A vault swings open.', '금고가 열렸다.'], ['It was yours.', '당신 것이었다.']],
  'cookie-banner': [['A banner covers two thirds of the sky.', '쿠키 안내문이 하늘의 3분의 2를 가린다.'], ['Accept the cookie', '쿠키를 받는다'], ['Find "reject"', '"거부"를 찾는다'], ['Grey on grey. There is a prize.', '회색 바탕에 회색 글씨. 상금이 나왔다.'], ['You now have 811 partners.', '제휴사가 811곳 생겼다.']],
  'vending-machine': [['A snack hangs by one corner.', '자판기에 과자가 반쯤 걸려 있다.'], ['Take the coffee below', '밑의 커피만 꺼낸다'], ['Shake the machine', '흔든다'], ['Everything falls.', '전부 떨어졌다.'], ['The machine falls.', '자판기가 떨어졌다.']],
  'password-on-a-note': [['A note on a safe: "the usual, plus 1".', '금고에 쪽지가 있다. "늘 쓰던 거에 느낌표."'], ['Report it', '신고한다'], ['Guess', '맞혀 본다'], ['It was "usual1".', '"늘쓰던거!"였다.'], ['No tries left. Someone is coming.', '5회 오류. 누가 오고 있다.']],
  'friday-deploy': [['It is Friday, 4:55. The change is tiny.', '금요일 5시 55분. 아주 작은 수정이다.'], ['Wait for Monday', '월요일에 한다'], ['Ship it', '배포한다'], ['Nothing happens. They will sing of this.', '아무 일도 없었다. 전설로 남을 것이다.'], ['The weekend arrives, with teeth.', '주말이 이빨을 드러냈다.']],
  'trapped-in-editor': [['A voice calls from inside a text editor.', '편집기 안에서 살려 달라는 소리가 난다.'], ['Slide food under the door', '먹을 것을 넣어 준다'], ['Try to quit it', '종료해 본다'], ['He had been in there since 1998.', '1998년부터 갇혀 있었단다.'], ['You are now recording a macro.', '매크로 녹화가 시작되었다.']],
  'are-you-a-robot': [['A gate asks if you are a robot.', '관문이 로봇이냐고 묻는다.'], ['Go round', '돌아간다'], ['Deny it', '아니라고 한다'], ['Your hesitation convinces it.', '머뭇거린 덕에 통과했다.'], ['You missed a traffic light.', '신호등을 하나 빠뜨렸다.']],
  'stuck-at-99-percent': [['A bridge has been 99% built for years.', '다리가 몇 년째 99%다.'], ['Wade across', '걸어서 건넌다'], ['Wait for it', '기다린다'], ['100%. You are the first to see it.', '100%. 이걸 본 건 당신이 처음이다.'], ['Step 2 of 9 begins.', '9단계 중 2단계가 시작되었다.']],
  'merge-conflict': [['Two roads each claim to be the main one.', '두 길이 서로 자기가 큰길이란다.'], ['Keep both', '둘 다 남긴다'], ['Mediate', '중재한다'], ['They differed by one space.', '공백 하나 차이였다.'], ['They agree, about you.', '당신이 문제라는 데 합의했다.']],
  'spilled-coffee': [['A mug is tipping over, very slowly.', '머그잔이 아주 천천히 기울고 있다.'], ['Hold out a flask', '물통을 댄다'], ['Catch it', '받아 낸다'], ['Not a drop lost.', '한 방울도 안 흘렸다.'], ['You will be sticky for weeks.', '몇 주는 끈적이겠다.']],
  'do-not-remove': [['A stone says: "Do not remove. No idea why."', '돌에 적혀 있다. "지우지 말 것. 이유는 모름."'], ['Add "agreed"', '"동의"라고 덧붙인다'], ['Remove it', '치운다'], ['So that is why.', '이래서였구나.'], ['Ah. So that is why.', '아. 이래서였구나.']],
  'millionth-visitor': [['You are this ditch’s millionth visitor.', '이 도랑의 백만 번째 방문자란다.'], ['Close the ditch', '도랑을 닫는다'], ['Claim the prize', '경품을 받는다'], ['Somebody had to be.', '누군가는 백만 번째여야 했다.'], ['So is everyone.', '다들 백만 번째였다.']],
  'fallen-rack': [['A rack has fallen on a merchant.', '상인이 서버랙에 깔려 있다.'], ['Open a ticket', '접수해 준다'], ['Lift it', '들어 올린다'], ['Five stars.', '별 다섯 개를 받았다.'], ['You did not use your knees.', '허리로 들었다.']],
  'chain-letter': [['Pass this on to seven monsters, or else.', '이 편지는 영국에서 최초로 시작되어...'], ['Bin it', '버린다'], ['Pass it on', '일곱 통을 쓴다'], ['Annoyingly, it works.', '분하게도 효과가 있다.'], ['All seven reply.', '일곱 마리 모두 답장했다.']],
  'ancient-forum-post': [['Someone had your exact problem, in 2004.', '2004년에 똑같은 문제를 겪은 사람이 있다.'], ['Write "same here"', '"저도요"라고 단다'], ['Read to the end', '끝까지 읽는다'], ['They posted the fix. A saint.', '해결법을 적어 두었다. 성인이다.'], ['"Never mind, solved it."', '"해결했습니다^^"']],
  'screensaver-corner': [['A logo drifts toward the corner of the sky.', '로고가 하늘 모서리를 향해 떠간다.'], ['Walk on', '갈 길 간다'], ['Watch', '지켜본다'], ['Dead on. Strangers embrace.', '정확히 맞았다. 모르는 이끼리 얼싸안는다.'], ['One pixel out. It hurts.', '1픽셀 빗나갔다. 아프다.']],
  'free-trial': [['A spring offers its first month free.', '샘물이 첫 달은 무료란다.'], ['No thanks, I like thirst', '혜택 포기하기'], ['Drink, then cancel', '마시고 해지한다'], ['You find the cancel button.', '해지 버튼을 찾아냈다.'], ['Cancelling is by post only.', '해지는 방문 접수만 된단다.']],
  'tabs-or-spaces': [['Two armies ask how you indent.', '두 군대가 들여쓰기를 뭘로 하느냐고 묻는다.'], ['Feign illness', '아픈 척한다'], ['Answer', '대답한다'], ['Both sides hear what they wish.', '양쪽 다 듣고 싶은 대로 들었다.'], ['"A mix" was the wrong answer.', '"섞어서"는 오답이었다.']],
  'big-red-button': [['A big red button, rusted stiff.', '녹슬어 뻑뻑한 빨간 단추가 있다.'], ['Admire it', '감상한다'], ['Press it', '누른다'], ['It was deeply satisfying.', '누르는 맛이 일품이다.'], ['It presses back.', '단추도 당신을 눌렀다.']],
  'leap-second': [['A spare second is going by.', '남는 1초가 지나간다.'], ['Let it pass', '보내 준다'], ['Leap on it', '올라탄다'], ['You get so much done.', '밀린 일을 다 했다.'], ['You land twice.', '두 번 착지했다.']],
  'lost-wallet': [['Somewhere in this landfill is a rich disk.', '이 매립지 어딘가에 코인 든 디스크가 있다.'], ['Sell shovels', '삽을 판다'], ['Dig', '판다'], ['The password is on the label.', '암호가 겉에 적혀 있었다.'], ['Holiday photos.', '여행 사진이었다.']],
  'could-have-been-an-email': [['Some goblins invite you to a quick sync.', '고블린들이 짧게 회의 좀 하잔다.'], ['Take a coffee and go', '커피만 받아 나온다'], ['Attend', '참석한다'], ['Last one awake gets the budget.', '끝까지 깨어 있어서 예산을 땄다.'], ['It recurs.', '정기 회의가 되었다.']],
  'cat-on-keyboard': [['A vast cat sleeps on the road’s keyboard.', '거대한 고양이가 키보드 위에서 잔다.'], ['Let it sleep', '자게 둔다'], ['Move it', '옮긴다'], ['It had typed a cheat code.', '치트키를 쳐 놓았다.'], ['jjjjjjjkkkkk;;;;', 'ㅓㅓㅓㅓㅏㅏㅏㅣㅣ;;;']],
  'works-on-my-machine': [['A smith swears that it works on his anvil.', '대장장이가 자기 모루에서는 잘된단다.'], ['Ask for a refund', '환불받는다'], ['Ask for the anvil', '모루째 달라고 한다'], ['And so containers are invented.', '이렇게 컨테이너가 발명되었다.'], ['It works, on you.', '잘 작동한다. 당신을 상대로.']],
};
