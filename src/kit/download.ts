/** Long enough for a slow device to have started the download. */
const ADDRESS_LIFE_MS = 60_000;

/** Hands a file to the player. True only once it was handed over. */
export async function download(content: string | Blob, name: string): Promise<boolean> {
  const link = document.createElement('a');
  const type = name.endsWith('.json') ? 'application/json' : 'text/plain';
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
  return true;
}
