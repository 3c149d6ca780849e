import { expect, type Page } from '@playwright/test';

export interface Status {
  game: string;
  tick: number;
  seconds: number;
  paused: boolean;
  score: number;
  commands: number;
}

/** What `window.holdout.status()` says now: null outside a run, or before the app has started. */
export function status(page: Page): Promise<Status | null> {
  return page.evaluate('window.holdout?.status() ?? null');
}

/** Waits for a run whose status passes the check, and returns that status. */
export async function waitForStatus(
  page: Page,
  check: (status: Status) => boolean = () => true,
  timeout?: number,
): Promise<Status> {
  let passed: Status | undefined;
  const look = async () => {
    const now = await status(page);
    if (now && check(now)) passed = now;
    // A failure then shows the last status that was seen.
    return passed ? 'passed' : now;
  };
  await expect.poll(look, { message: `a status where ${check}`, intervals: [30], timeout }).toBe('passed');
  return passed as Status;
}

/** Waits until the run has played this many more ticks. */
export async function waitTicks(page: Page, ticks: number) {
  const { tick } = await waitForStatus(page);
  return waitForStatus(page, (now) => now.tick >= tick + ticks);
}

/** Does something, and waits until the run has taken a command from it. */
export async function command(page: Page, act: () => Promise<unknown>) {
  const { commands } = await waitForStatus(page);
  await act();
  await waitForStatus(page, (now) => now.commands > commands);
}
