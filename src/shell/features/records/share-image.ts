/** The picture that goes with a challenge: the game's cover, and the score over it. */
import type { RunRecord } from '../../../engine/session.ts';
import type { About } from '../../../kit/about.ts';
import { paintCover } from '../../../kit/covers-client.ts';
import { fontFamily, loadFonts } from '../../../kit/fonts.ts';
import { formatNumber } from '../../../kit/i18n.ts';
import { challengeText } from '../../../locales/generated/shell/challenge.ts';
import { clockOf } from './run-facts.tsx';

const WIDTH = 1200;
const HEIGHT = 630;
const COVER_LEFT = 480;
const MARGIN = 56;

export async function paintShareImage(game: About, record: RunRecord, player: string): Promise<File> {
  const size = { width: WIDTH - COVER_LEFT, height: HEIGHT, pixelRatio: 1 };
  const [cover] = await Promise.all([paintCover({ game: game.id, kind: 'cover', ...size }), loadFonts()]);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser gave no 2D canvas');
  pen.drawImage(cover, COVER_LEFT, 0);

  const veil = pen.createLinearGradient(COVER_LEFT, 0, COVER_LEFT + 200, 0);
  veil.addColorStop(0, game.shade);
  veil.addColorStop(1, `${game.shade}00`);
  pen.fillStyle = veil;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = game.accent;
  pen.fillRect(0, HEIGHT - 12, WIDTH, 12);

  const write = (words: string, baseline: number, size: number, colour: string): void => {
    pen.font = `800 ${size}px ${fontFamily.value}`;
    pen.fillStyle = colour;
    pen.fillText(words, MARGIN, baseline, COVER_LEFT - MARGIN / 2);
  };
  const { score, marks } = record.summary;
  write('HOLDOUT', 84, 36, '#aab3c7');
  write(game.title().toUpperCase(), 152, 66, '#fff');
  write(formatNumber(score), 340, 170, game.accent);
  write(`${game.reach(marks)} · ${clockOf(game, record)}`.toUpperCase(), 412, 44, '#fff');
  write(player, 466, 36, '#aab3c7');
  write(challengeText().dare, 566, 56, '#ffd878');

  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  return new File([picture ?? ''], `holdout-${game.id}-${score}.png`, { type: 'image/png' });
}
