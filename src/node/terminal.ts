/** Results go to standard output, and each fault goes to standard error as one line. */
import { causeOf, codeOf } from './faults.ts';

/** Text from a file or an argument must not break a line or steer the terminal. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}

function warn(fault: string): void {
  process.stderr.write(`holdout: ${oneLine(fault)}\n`);
}

export function complain(fault: string, exitCode = 1): void {
  warn(fault);
  process.exitCode = exitCode;
}

/** Waiting for the write lets a long job notice that its reader has gone. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => {
    // A failed write never resolves: `watchOutput` ends the process.
    process.stdout.write(`${text}\n`, (error) => error ?? resolve());
  });
}

export function watchOutput(): void {
  process.stdout.on('error', (error) => {
    // A reader such as `head` closes the pipe once it has enough, which is no fault.
    if (codeOf(error) !== 'EPIPE') complain(`cannot write the output: ${causeOf(error)}`);
    process.exit();
  });
}
