/** Results go to standard output, and each fault goes to standard error as one line. */
import { getSystemErrorMap } from 'node:util';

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

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** The system's own words for an error, without the call and the path that Node adds. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const known = 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return known?.[1] ?? error.message;
}

export function watchOutput(): void {
  process.stdout.on('error', (error) => {
    // A reader such as `head` closes the pipe once it has enough, which is no fault.
    if (codeOf(error) !== 'EPIPE') complain(`cannot write the output: ${causeOf(error)}`);
    process.exit();
  });
}
