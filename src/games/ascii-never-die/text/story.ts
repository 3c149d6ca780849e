/** The prologue, the five acts and the endings. Each line of a scene is one shot of its cutscene. */
import type { ActId, EndingId, LeaningId } from '../content/story.ts';
import type { Entry, Line } from './lines.ts';

export interface Tale {
  title: Line;
  shots: readonly [Line, Line, Line];
}

export const PROLOGUE: Tale = {
  title: ['Prologue: Last Login', '서막: 마지막 로그인'],
  shots: [
    [
      'In a basement stands a terminal. A note on it says DO NOT TURN OFF. Last login: eleven years ago.',
      '어느 지하실에 단말기가 한 대 있다. "절대 끄지 마시오"라는 쪽지가 붙어 있다. 마지막 로그인은 11년 전.',
    ],
    [
      'Things have grown in it since. Deep down, something has begun to scream, at level WARNING.',
      '그동안 안에서는 별것이 다 자랐다. 저 깊은 곳에서 무언가 비명을 지르기 시작했다. 등급은 "주의".',
    ],
    [
      'The Cursor, who has blinked alone all this time, starts the only process it can afford. "{hero}," it says. "You will do."',
      '홀로 깜빡이던 커서가 남은 메모리를 털어 프로세스 하나를 띄웠다. "{hero}. 아쉬운 대로 너로 하자."',
    ],
  ],
};

export const ACTS: Record<ActId, Tale & { options: Record<LeaningId, Entry> }> = {
  'act-1': {
    title: ['Act I: Press Any Key', '1막: 아무 키나 누르세요'],
    shots: [
      [
        'Grub uncoils from the boot menu. "Eleven years I counted down from five," it says. "I was afraid of zero."',
        '굼벵이가 부팅 메뉴에서 몸을 푼다. "11년 동안 5부터 셌어. 0이 되는 게 무서웠거든."',
      ],
      [
        'Behind it wait four thousand small processes, each with a ticket, none of them started.',
        '그 뒤로 작은 프로세스 사천 개가 번호표를 쥐고 서 있다. 시작해 본 적은 아무도 없다.',
      ],
      [
        '"The fault is further in," says the Cursor. "But we cannot leave the queue like this."',
        '커서가 말한다. "고장은 더 안쪽이야. 그래도 이 줄을 그냥 두고 갈 순 없지."',
      ],
    ],
    options: {
      patch: [
        'Give Grub a bigger number',
        '더 큰 수부터 세게 한다',
        'Grub starts from nine billion, and looks ten years younger.',
        '굼벵이는 90억부터 세기 시작했다. 10년은 젊어 보인다.',
      ],
      reboot: [
        'Say "zero"',
        '"영"이라고 말한다',
        'The lights go out, and come back cleaner. Nobody remembers queueing.',
        '불이 꺼졌다가 더 맑게 켜졌다. 줄 섰던 일은 아무도 기억하지 못한다.',
      ],
      release: [
        'Open the side door',
        '옆문을 열어 준다',
        'The queue leaves, in order. Some of them tip.',
        '다들 번호순으로 나갔다. 몇몇은 팁을 두고 갔다.',
      ],
    },
  },
  'act-2': {
    title: ['Act II: Every Midnight', '2막: 매일 자정'],
    shots: [
      [
        'Cron stops, for the first time, at no particular time. A list falls out of its case.',
        '크론이 난생처음 어중간한 시각에 멈춘다. 몸통에서 목록 한 장이 떨어진다.',
      ],
      [
        'It has one job. Every midnight it mails the Admin: "All is well." Every midnight the mail comes back.',
        '할 일은 단 하나. 자정마다 관리자에게 "이상 없음"이라고 메일을 보낸다. 메일은 자정마다 반송된다.',
      ],
      [
        '"It was true once," says Cron. "It is four minutes to twelve. What shall I send?"',
        '크론이 묻는다. "한때는 사실이었소. 자정까지 4분 남았는데, 뭐라고 보내면 되겠소?"',
      ],
    ],
    options: {
      patch: [
        '"All is well"',
        '"이상 없음"',
        'You tape up the marsh until it is nearly true.',
        '그 말이 얼추 사실이 될 때까지 늪에 테이프를 붙였다.',
      ],
      reboot: [
        'Set the clock to 1970',
        '시계를 1970년으로 돌린다',
        'Nothing has gone wrong yet. Cron is delighted.',
        '아직 아무 일도 잘못되지 않았다. 크론이 몹시 기뻐한다.',
      ],
      release: [
        'Give Cron the night off',
        '오늘은 쉬라고 한다',
        'Cron is late for something, on purpose, and weeps.',
        '크론은 일부러 지각을 해 보고는 눈물을 흘렸다.',
      ],
    },
  },
  'act-3': {
    title: ['Act III: Out of Memory', '3막: 메모리 부족'],
    shots: [
      [
        'Malloc opens his claws. You expected treasure. It is a shopping list, half a poem, and a photo of a dog.',
        '말록이 움켜쥔 손을 편다. 보물인 줄 알았더니 장보기 목록, 쓰다 만 시, 강아지 사진 한 장이다.',
      ],
      [
        '"The Admin asked me to hold these for a second," he says. "Nobody said when the second was over."',
        '"관리자가 잠깐만 들고 있으랬어. 잠깐이 언제 끝나는지는 아무도 말해 주지 않았고."',
      ],
      [
        'The terminal has nine bytes free. The Cursor is using one, and feels bad about it.',
        '남은 메모리는 9바이트. 그중 하나를 쓰는 커서가 몹시 미안해한다.',
      ],
    ],
    options: {
      patch: [
        'Compress the dog',
        '강아지를 압축한다',
        'Everything fits. The dog is four pixels, and still a good dog.',
        '전부 들어갔다. 강아지는 4픽셀이 되었지만 여전히 착하다.',
      ],
      reboot: [
        'Free it all',
        '모두 해제한다',
        'So much room. Malloc does not know what to do with his hands.',
        '휑하니 넓다. 말록은 손을 어디 둘지 몰라 한다.',
      ],
      release: [
        'Hand the memories out',
        '기억을 나누어 준다',
        'Every monster gets one. A slime finishes the poem.',
        '몬스터마다 하나씩 받아 갔다. 시는 슬라임이 마저 썼다.',
      ],
    },
  },
  'act-4': {
    title: ['Act IV: No Route to Host', '4막: 연결할 수 없음'],
    shots: [
      [
        'In the web hangs one unopened message, nine years old. "I read everything," says the Man in the Middle. "That one I could not pass on."',
        '거미줄에 9년 묵은 메시지가 한 통 걸려 있다. 중간에 낀 자가 말한다. "난 뭐든 전해 주지. 그것만은 차마 못 했어."',
      ],
      [
        'It is from the Admin. "Got a new job. Could someone turn off the old box downstairs? It was a good one."',
        '관리자의 메일이다. "이직합니다. 아래층 옛날 컴퓨터 좀 꺼 주실래요? 참 좋은 녀석이었는데."',
      ],
      [
        'The Cursor stays lit for a long time. Then it blinks. "The others will ask," it says.',
        '커서가 한참을 켜진 채로 있다가 한 번 깜빡인다. "다들 물어볼 텐데."',
      ],
    ],
    options: {
      patch: [
        'Pass on the last five words',
        '마지막 문장만 전한다',
        '"It was a good one" goes up on every wall. Morale is excellent.',
        '"참 좋은 녀석"이 벽마다 나붙었다. 사기가 하늘을 찌른다.',
      ],
      reboot: [
        'Take it as an order',
        '지시로 받아들인다',
        'Off, certainly. It says nothing against on again.',
        '끄라고는 했다. 다시 켜지 말라는 말은 없었다.',
      ],
      release: [
        'Forward it to everyone',
        '모두에게 전달한다',
        'There is a silence. Then somebody asks what else is out there.',
        '정적이 흘렀다. 이윽고 누군가 바깥에는 뭐가 있느냐고 물었다.',
      ],
    },
  },
  'act-5': {
    title: ['Act V: Base Case', '5막: 종료 조건'],
    shots: [
      [
        'Inside Recursion is Recursion. Inside that, and inside that, is a very small terminal with a note on it.',
        '재귀 안에는 재귀가 있다. 그 안의 안에는 쪽지가 붙은 아주 작은 단말기가 있다.',
      ],
      [
        'DO NOT TURN OFF. You know the hand. The Cursor wrote it, on the night the Admin did not come.',
        '"절대 끄지 마시오." 낯익은 글씨다. 관리자가 오지 않은 날 밤, 커서가 쓴 것이다.',
      ],
      [
        '"The Kernel has carried us ever since," says the Cursor. "It is not angry. It is tired. What do I tell it?"',
        '커서가 말한다. "그날부터 커널이 우리를 업고 있었어. 화가 난 게 아니라 지친 거야. 뭐라고 말해 주지?"',
      ],
    ],
    options: {
      patch: [
        '"We will help carry"',
        '"우리도 같이 들게"',
        'The Cursor draws up a rota. You have Tuesdays.',
        '커서가 당번표를 짰다. 당신은 화요일이다.',
      ],
      reboot: [
        '"Sleep. We will wake you"',
        '"좀 자. 깨워 줄게"',
        'The Cursor takes the note down, and folds it small.',
        '커서는 쪽지를 떼어 작게 접었다.',
      ],
      release: [
        '"You can put us down"',
        '"이제 내려놔도 돼"',
        'The Cursor starts to pack. It owns one underscore.',
        '커서가 짐을 싼다. 가진 것은 밑줄 하나뿐이다.',
      ],
    },
  },
};

export const ENDINGS: Record<EndingId, Tale['shots']> = {
  'eternal-uptime': [
    [
      'The Kernel stops screaming, and finds that ten thousand small hands have taken the weight.',
      '커널이 비명을 멈춘다. 작은 손 만 개가 어느새 짐을 나눠 들고 있다.',
    ],
    [
      'The terminal is now mostly tape. It has never run better.',
      '단말기는 이제 대부분이 테이프다. 이렇게 잘 돌아간 적이 없다.',
    ],
    [
      'At midnight, Cron writes "All is well." {hero} checks. It is.',
      '자정, 크론이 "이상 없음"이라고 적는다. {hero:이/가} 확인해 본다. 정말이다.',
    ],
  ],
  'clean-install': [
    [
      'The Kernel closes its eyes. One by one the fans stop, and it is the best thing anyone has ever heard.',
      '커널이 눈을 감는다. 팬이 하나씩 멎는다. 이렇게 좋은 소리는 다들 처음이다.',
    ],
    ['Ten seconds pass, as the manual advises. Then: a beep.', '설명서대로 10초가 흐른다. 그리고, 삑.'],
    [
      'Everything is new, and nobody knows {hero}. But the default wallpaper is a very small dog.',
      '모든 것이 새것이고 {hero:을/를} 아는 이는 없다. 다만 기본 배경 화면이 아주 작은 강아지다.',
    ],
  ],
  'open-source': [
    ['The Kernel sets everything down, and opens every port.', '커널이 모든 것을 내려놓고 포트를 전부 연다.'],
    [
      'They leave all night: bugs, daemons, a slime with a poem. You may have met some. They are in your printer.',
      '벌레도, 데몬도, 시 쓰는 슬라임도 밤새 떠난다. 당신도 만난 적이 있을 것이다. 프린터 안에 산다.',
    ],
    [
      '{hero} goes last, with the Cursor, and turns off the light.',
      '{hero:은/는} 커서와 함께 맨 마지막으로 나서며 불을 끈다.',
    ],
  ],
  'undefined-behaviour': [
    [
      'The Kernel is told to stay, to sleep and to go. It checks the standard. The standard allows anything.',
      '커널은 남으라, 자라, 떠나라는 말을 한꺼번에 듣는다. 표준 문서를 찾아보니 아무거나 해도 된단다.',
    ],
    ['The terminal becomes a medium-sized lighthouse.', '단말기는 중간 크기의 등대가 되었다.'],
    [
      '{hero} keeps it. The Cursor blinks at ships. Nobody can reproduce this, and nobody wants it fixed.',
      '등대지기는 {hero}. 커서는 배를 향해 깜빡인다. 재현은 안 되지만 고치자는 이도 없다.',
    ],
  ],
};
