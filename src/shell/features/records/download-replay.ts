import { download } from '../../../kit/download.ts';

export function downloadReplay(text: string, run: { game: string; seed: number }): Promise<boolean> {
  return download(text, `holdout-${run.game}-${run.seed}.replay.json`);
}
