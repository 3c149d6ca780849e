/** Long enough for a slow device to have started the download. */
const ADDRESS_LIFE_MS = 60_000;

export function downloadReplay(text: string, run: { game: string; seed: number }): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `holdout-${run.game}-${run.seed}.replay.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}
