import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

export interface Ending {
  status: number | null;
  out: string;
  err: string;
}

export async function ending(child: ChildProcess): Promise<Ending> {
  const heard = { out: '', err: '' };
  child.stdout?.setEncoding('utf8').on('data', (text) => (heard.out += text));
  child.stderr?.setEncoding('utf8').on('data', (text) => (heard.err += text));
  const [status] = await once(child, 'close');
  return { status, ...heard };
}
