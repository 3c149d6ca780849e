/** The tutorial's lessons, and the hints of a first real match. */
import { translated } from '../../../kit/i18n.ts';
import type { InputDevice } from '../../../kit/input/device.ts';
import type { LessonId } from '../content/lessons.ts';

export type TopicId = LessonId | 'goal' | 'march' | 'shield' | 'ward' | 'mend';

/** An action's name in braces stands for its key. */
type Words = string | Record<InputDevice, string>;

export const coaching = translated<{ skip: string; topics: Record<TopicId, Words> }>(
  {
    skip: 'Skip',
    topics: {
      walk: {
        touch: 'Drag anywhere to walk.',
        keys: 'Walk with {up} {left} {down} {right}.',
        pad: 'Walk with the left stick.',
      },
      attack: {
        touch: 'Hold the sword button to attack. Drag it to aim by hand.',
        keys: 'Hold {attack} or the left mouse button to attack.',
        pad: 'Hold A to attack. The right stick aims.',
      },
      tower: 'Walk to the marked slot and build an arrow tower. Towers buy you time.',
      special: {
        touch: 'Tap the blue button for a shockwave, or drag it to aim. It costs mana.',
        keys: 'Press {special} or right-click for a shockwave. It costs mana, and hits all in a line.',
        pad: 'Press B for a shockwave. It costs mana, and hits all in a line.',
      },
      clear: 'March north and defeat the crystal’s guards. Step out of the red before a blow lands.',
      outpost: 'Build an outpost on the crystal. It adds mana each second.',
      destroy:
        'Each enemy portal strengthens all who wear its sigil. Go north, beat the guards and break P1.',
      rebuild: 'Stand in the ruin and rebuild it. Your portals heal you and carry you home.',
      travel: 'Go to the portal’s north side, then walk south through it to be home at once.',
      goal: 'Guard the core behind you. To win, destroy P3, the last portal in the north.',
      march: 'Waves only grow. Between them, march north and break the portals that strengthen them.',
      shield: 'A portal is shielded while its guards live.',
      mend: 'You are badly hurt. Stand by a blue portal to heal.',
      ward: 'These guards are warded. Use shockwaves.',
    },
  },
  {
    skip: '건너뛰기',
    topics: {
      walk: {
        touch: '아무 곳이나 끌어서 이동하세요.',
        keys: '{up} {left} {down} {right} 키로 이동하세요.',
        pad: '왼쪽 스틱으로 이동하세요.',
      },
      attack: {
        touch: '검 버튼을 누르고 있으면 공격합니다. 끌면 직접 조준합니다.',
        keys: '{attack} 키나 마우스 왼쪽 버튼을 누르고 있으면 공격합니다.',
        pad: 'A를 누르고 있으면 공격합니다. 오른쪽 스틱으로 조준합니다.',
      },
      tower: '표시된 자리로 가서 화살탑을 지으세요. 탑이 시간을 벌어 줍니다.',
      special: {
        touch: '파란 버튼을 누르면 충격파를 쏩니다. 끌면 조준합니다. 마나가 듭니다.',
        keys: '{special} 키나 오른쪽 클릭으로 충격파를 쏩니다. 마나가 들고, 일직선의 적을 모두 맞힙니다.',
        pad: 'B로 충격파를 쏩니다. 마나가 들고, 일직선의 적을 모두 맞힙니다.',
      },
      clear: '북쪽으로 가서 크리스탈의 수비대를 처치하세요. 붉은 범위에서는 벗어나세요.',
      outpost: '크리스탈에 전초기지를 지으세요. 마나가 더 빨리 모입니다.',
      destroy: '적 포탈은 같은 문양을 단 적을 강하게 합니다. 북쪽의 수비대를 물리치고 P1을 부수세요.',
      rebuild: '폐허에 서서 재건하세요. 아군 포탈은 체력을 채워 주고 본진으로 보내 줍니다.',
      travel: '포탈의 북쪽으로 간 뒤 남쪽으로 통과하면 바로 본진에 도착합니다.',
      goal: '뒤에 있는 코어를 지키세요. 북쪽 끝의 포탈 P3을 파괴하면 승리합니다.',
      march: '웨이브는 계속 커집니다. 틈을 내어 북쪽으로 진군해 적을 강하게 하는 포탈을 부수세요.',
      shield: '수비대가 살아 있는 동안 포탈은 보호받습니다.',
      mend: '크게 다쳤습니다. 파란 포탈 옆에 서면 체력이 회복됩니다.',
      ward: '이 수비대는 결계에 싸여 있습니다. 충격파를 쓰세요.',
    },
  },
);
