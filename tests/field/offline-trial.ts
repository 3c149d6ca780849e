/** Installs the offline copy, stops the server, and then plays, saves and resumes some runs. */
import { mkdirSync } from 'node:fs';
import { expect, test } from '../e2e/support/fixtures.ts';
import type { Site } from '../e2e/support/site.ts';
import { status, waitForStatus, type Status } from '../e2e/support/status.ts';
import { makeCommand } from './playing.ts';
import { addressOf, hasClock, playsWhileAway, type Run } from './runs.ts';
import { press, shows, type Tab } from './tab.ts';

const SCREENSHOTS = 'test-results/engines';
/** Shaders are compiled in software. */
const LOADING_MS = 90_000;

/** Runs in the page. A wrong WebGL call throws nothing: it only leaves a code in its context. */
function collectFaults() {
  const faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  console.error = (...parts) => faults.push(parts.join(' '));
  window.faultsSoFar = () => {
    const code = document.querySelector('canvas.diorama')?.getContext('webgl2').getError();
    return code ? [...faults, `WebGL error ${code}`] : faults;
  };
}

/** Runs in the page. Covers are painted in a worker, after their page shows. */
function showsPageWithCovers() {
  const isPainted = (cover: HTMLCanvasElement) =>
    cover.clientWidth === 0 ||
    cover.getContext('2d').getImageData(0, 0, cover.width, cover.height).data.some(Boolean);
  const heading = document.querySelector('h1');
  const hasCome = heading !== null && heading.textContent !== 'Nothing here';
  return hasCome && [...document.querySelectorAll('.art-card > canvas')].every(isPainted);
}

/** A menu fades in and paints its pictures over a few frames, which in software can take seconds. */
function painted(tab: Tab) {
  return tab.evaluate(async () => {
    for (let frame = 0; frame < 15; frame++) await new Promise(requestAnimationFrame);
  });
}

export class OfflineTrial {
  private readonly saved = new Map<Run, Status>();

  constructor(
    private readonly site: Site,
    private readonly runs: Run[],
    private readonly engine: string,
  ) {}

  async playAndSave(tab: Tab) {
    await tab.goto(this.site.url());
    const hasWebGl = await tab.evaluate('!!document.createElement("canvas").getContext("webgl2")');
    expect(hasWebGl, 'WebGL. With no display, install xvfb and use: xvfb-run npm run engines').toBe(true);
    await shows(tab, 'Ready offline');
    await this.site.stop();
    for (const run of this.runs) await this.step(tab, `play ${run.game}`, () => this.playOne(tab, run));
  }

  async resume(tab: Tab) {
    for (const run of this.runs) await this.step(tab, `resume ${run.game}`, () => this.resumeOne(tab, run));
    for (const page of ['', 'settings', 'hall', ...this.runs.map(({ game }) => game)]) {
      await this.visit(tab, `#/${page}`);
      await expect.poll(() => tab.evaluate(showsPageWithCovers), `the covers of #/${page}`).toBe(true);
      await painted(tab);
      await this.photograph(tab, page || 'home');
    }
  }

  private step(tab: Tab, name: string, work: () => Promise<void>) {
    return test.step(name, async () => {
      try {
        await work();
      } catch (error) {
        await this.photograph(tab, 'failure');
        throw error;
      }
      expect(await tab.evaluate('faultsSoFar()')).toEqual([]);
    });
  }

  private async playOne(tab: Tab, run: Run) {
    await this.visit(tab, addressOf(run, 1));
    await waitForStatus(tab, undefined, LOADING_MS);
    for (let command = 0; command < 2; command++) await makeCommand(tab, run);
    if (hasClock(run)) await waitForStatus(tab, ({ seconds }) => seconds >= 3, LOADING_MS);
    await this.photograph(tab, `${run.game}-${run.mode}`);
    await tab.keyboard.press('Escape');
    await waitForStatus(tab, ({ paused }) => paused);
    await shows(tab, 'Save and quit');
    await painted(tab);
    await this.photograph(tab, `${run.game}-${run.mode}-paused`);
    this.saved.set(run, await status(tab));
    const resumeHeight = await tab.evaluate('document.querySelector("dialog[open] .key.on").offsetHeight');
    expect(resumeHeight, 'the menu is not stretched').toBeLessThan(70);
    expect(await tab.evaluate('faultsSoFar()')).toEqual([]);
    await press(tab, 'Save and quit');
    await shows(tab, 'Continue');
  }

  private async resumeOne(tab: Tab, run: Run) {
    const saved = this.saved.get(run);
    await this.visit(tab, addressOf(run));
    const restored = await waitForStatus(tab, undefined, LOADING_MS);
    if (playsWhileAway(run)) expect(restored.commands).toBeGreaterThanOrEqual(saved.commands);
    else {
      expect(restored).toEqual(saved);
      await press(tab, 'Resume');
    }
    await makeCommand(tab, run);
    if (hasClock(run)) await waitForStatus(tab, ({ tick }) => tick > saved.tick);
  }

  /** Leaves the app, even in the middle of a run, loads it afresh, and goes on to the address once faults are being collected. */
  private async visit(tab: Tab, address: string) {
    await tab.goto('about:blank');
    await tab.goto(this.site.url('#/nowhere'));
    await tab.evaluate(collectFaults);
    await shows(tab, 'Nothing here');
    await tab.evaluate(`location.hash = '${address}'`);
  }

  private async photograph(tab: Tab, name: string) {
    mkdirSync(`${SCREENSHOTS}/${this.engine}`, { recursive: true });
    await tab.screenshot({ path: `${SCREENSHOTS}/${this.engine}/${name}.png` });
  }
}
