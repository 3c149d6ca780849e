import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { APP_FOLDER, appFiles } from '../../../src/node/app-files.ts';

/** The production build under test. */
export const DIST = resolve(process.env.HOLDOUT_DIST ?? APP_FOLDER);

export type HostFault = (file: string) => { body: string | Buffer; type: string; caching?: string } | false;

/** A static host on loopback. It keeps its port over a restart, so the browser sees the same origin. */
export class Site {
  private port = 0;
  private basePath = '/';
  private files = appFiles(DIST);

  /** Answers that a faulty host gives in place of a file, with a 200. */
  private fault: HostFault | null = null;

  private readonly server = createServer((request, response) => {
    if (!request.url?.startsWith(this.basePath)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(this.basePath.length - 1);
    const wrong = this.fault?.(request.url.slice(1).split('?')[0] || 'index.html');
    if (wrong)
      response
        .writeHead(200, { 'Content-Type': wrong.type, 'Cache-Control': wrong.caching ?? 'no-cache' })
        .end(wrong.body);
    else this.files(request, response);
  });

  /** The address of a route or a file: `site.url('#/settings')`. */
  url(path = '') {
    return `http://127.0.0.1:${this.port}${this.basePath}${path}`;
  }

  /** Moves the app to a sub-path such as `/games/holdout/`. Nothing is served outside it. */
  mountAt(basePath: string) {
    this.basePath = basePath;
  }

  /** Replaces every file with those of another build, as a deployment does. */
  deploy(folder: string) {
    this.files = appFiles(folder);
  }

  /** Null makes the host whole again. */
  misbehave(fault: HostFault | null) {
    this.fault = fault;
  }

  async start() {
    if (!existsSync(join(DIST, 'index.html'))) throw new Error(`No build in ${DIST}: run "npm run build".`);
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    const address = this.server.address();
    if (typeof address === 'object' && address) this.port = address.port;
  }

  async stop() {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }
}
