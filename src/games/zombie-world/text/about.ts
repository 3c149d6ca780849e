/** The words that the shell shows. They are in the home page's bundle. */
import { translated, withParticle } from '../../../kit/i18n.ts';

const en = {
  title: 'Zombie World',
  genre: 'Tower shooter',
  pitch: 'One tower, one wall and five guns that you work by hand. How many days can you hold out?',
  modes: {
    classic: { name: 'Classic', blurb: 'Five waves a day, until the tower falls.' },
    fortify: { name: 'Fortify', blurb: 'Pick one of three upgrades at each dawn.' },
    range: { name: 'Range', blurb: 'Learn each weapon, with no danger.' },
  },
  options: {
    'assisted-reload': {
      name: 'Assisted reload',
      hint: 'One tap reloads, a little slower. Noted on the record.',
    },
    gyro: { name: 'Gyro aim', hint: 'Turn the phone to aim. Touch still works.' },
    sensitivity: { name: 'Aim sensitivity', hint: 'For the dial, the keys and the gyro.' },
  },
  noGyro: 'This device has no motion sensor, or did not allow it. Touch aim still works.',
  keys: {
    'aim-left': 'Aim left',
    'aim-right': 'Aim right',
    fire: 'Fire, or draw the bow',
    pull: 'Pull magazine or bolt; shorter range',
    push: 'Push magazine or bolt; longer range',
    rack: 'Rack, recock or load a bolt',
    scope: 'Scope',
    take: 'Take a drop',
    'next-weapon': 'Next weapon',
  },
  day: (day: number) => `Day ${day}`,
  reach: (day: number) => `day ${day}`,
  lessons: (passed: number) => `${passed} of 5 lessons`,
  fell: 'The tower fell',
  felledBy: (zombie: string, day: number) => `A ${zombie} brought it down on day ${day}.`,
  overrun: (day: number) => `The horde brought it down on day ${day}.`,
  trained: 'Training complete',
  trainedCause: 'You can work all five weapons. The horde is waiting.',
};

export const aboutText = translated(en, {
  title: '좀비 월드',
  genre: '타워 슈터',
  pitch: '탑 하나, 성벽 하나, 그리고 직접 장전하는 무기 다섯. 며칠이나 버틸 수 있을까요?',
  modes: {
    classic: { name: '클래식', blurb: '탑이 무너질 때까지 하루 다섯 번의 습격을 막아 내세요.' },
    fortify: { name: '요새화', blurb: '새벽마다 세 가지 강화 중 하나를 고릅니다.' },
    range: { name: '사격장', blurb: '안전한 곳에서 무기를 하나씩 익힙니다.' },
  },
  options: {
    'assisted-reload': {
      name: '간편 장전',
      hint: '조금 느리지만 한 번만 누르면 장전됩니다. 기록에 표시됩니다.',
    },
    gyro: { name: '자이로 조준', hint: '휴대폰을 돌려 조준합니다. 터치도 그대로 쓸 수 있습니다.' },
    sensitivity: { name: '조준 감도', hint: '다이얼, 키보드, 자이로에 적용됩니다.' },
  },
  noGyro: '동작 센서가 없거나 사용이 허용되지 않았습니다. 터치 조준은 그대로 쓸 수 있습니다.',
  keys: {
    'aim-left': '왼쪽 조준',
    'aim-right': '오른쪽 조준',
    fire: '발사, 활 당기기',
    pull: '탄창·노리쇠 당기기, 사거리 줄이기',
    push: '탄창·노리쇠 밀기, 사거리 늘리기',
    rack: '슬라이드, 장전 손잡이, 화살 걸기',
    scope: '조준경',
    take: '아이템 줍기',
    'next-weapon': '다음 무기',
  },
  day: (day) => `${day}일차`,
  reach: (day) => `${day}일차`,
  lessons: (passed) => `훈련 ${passed}/5`,
  fell: '탑이 무너졌습니다',
  felledBy: (zombie, day) => `${day}일차에 ${withParticle(zombie, '이/가')} 탑을 무너뜨렸습니다.`,
  overrun: (day) => `${day}일차에 좀비 떼가 탑을 무너뜨렸습니다.`,
  trained: '훈련 완료',
  trainedCause: '다섯 무기를 모두 익혔습니다. 이제 실전입니다.',
});
