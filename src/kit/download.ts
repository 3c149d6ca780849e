/** The one way in which a file leaves the app. */
import { shareFile } from './share-file.tsx';

/** Long enough for a slow device to have started the download. */
const ADDRESS_LIFE_MS = 60_000;

function typeOf(content: string | Blob, name: string): string {
  if (typeof content !== 'string' && content.type) return content.type;
  return name.endsWith('.json') ? 'application/json' : 'text/plain';
}

/** Hands a file to the player. True only once it was handed over. */
export async function download(content: string | Blob, name: string): Promise<boolean> {
  const file = new File([content], name, { type: typeOf(content, name) });
  // In an app on an iPhone's home screen, a download link does nothing.
  if ('standalone' in navigator && navigator.standalone) return shareFile(file);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
  return true;
}
