/** The page's end of the covers' worker, which lives only while there is something to paint. */
import { releaseProxy, wrap } from 'comlink';
import type { CoverKind, CoverRequest } from './about.ts';

/** Enough for the home page and the pages next to it. */
const MOST_KEPT = 12;

let running: CoversWorker | undefined;

class CoversWorker {
  private readonly worker = new Worker(new URL('../../workers/covers.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly remote = wrap<(request: CoverRequest) => ImageBitmap>(this.worker);
  /** Comlink would wait for ever on a worker that did not load. */
  private readonly failure = new Promise<never>((_, reject) => {
    this.worker.onerror = () => reject(new Error('The covers’ worker did not load'));
  });
  private unanswered = 0;

  async paint(request: CoverRequest): Promise<ImageBitmap> {
    this.unanswered++;
    try {
      return await Promise.race([this.remote(request), this.failure]);
    } finally {
      if (--this.unanswered === 0) this.end();
    }
  }

  private end(): void {
    this.remote[releaseProxy]();
    this.worker.terminate();
    running = undefined;
  }
}

/** The one that was asked for last comes last. */
const kept = new Map<string, Promise<ImageBitmap>>();

/** By game, the cover and the banner that were painted first: as a rule, the home page's. */
const standIns = new Map<string, ImageBitmap>();

/** What a card can show at once, cropped, while its own size is being painted. */
export function standInFor(game: string, kind: CoverKind): ImageBitmap | undefined {
  return standIns.get(`${game}/${kind}`);
}

function keepStandIn({ game, kind }: CoverRequest, picture: ImageBitmap): void {
  if (typeof kind === 'string' && !standInFor(game, kind)) standIns.set(`${game}/${kind}`, picture);
}

/** The picture is shared with later callers, so it must not be closed. */
export async function paintCover(request: CoverRequest): Promise<ImageBitmap> {
  const key = JSON.stringify(request);
  const picture = kept.get(key) ?? (running ??= new CoversWorker()).paint(request);
  kept.delete(key);
  kept.set(key, picture);
  for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
  picture.then(
    (painted) => keepStandIn(request, painted),
    () => kept.delete(key),
  );
  return picture;
}
