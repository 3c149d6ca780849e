/** `npm test`: runs every check, even after one fails, and ends with a line for each. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';

/** Scripts of package.json that use one core each, so they run side by side. The slowest come first. */
const SINGLE_CORE_CHECKS = [
  'lint:code',
  'typecheck',
  'lint:words',
  'build',
  'lint:format',
  'lint:imports',
  'lint:unused',
];

const results = new Map<string, { passed: boolean; seconds: number }>();

/** A check that shares the terminal holds its output back until it ends. */
async function check(script: string, stdio: 'inherit' | 'pipe') {
  const startMs = performance.now();
  const child = spawn(`npm run --silent ${script}`, { shell: true, stdio: ['ignore', stdio, stdio] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  const passed = status === 0;
  if (!passed) process.stdout.write(Buffer.concat(output));
  console.log(`${script} ${passed ? 'passed' : 'FAILED'}`);
  results.set(script, { passed, seconds: (performance.now() - startMs) / 1000 });
}

async function takeFrom(queue: string[]) {
  for (let script = queue.shift(); script; script = queue.shift()) await check(script, 'pipe');
}

const queue = [...SINGLE_CORE_CHECKS];
console.log(`Running ${queue.join(', ')}, and then the tests`);
await Promise.all(Array.from({ length: availableParallelism() }, () => takeFrom(queue)));
await check('test:unit', 'inherit');
if (results.get('build')?.passed) await check('test:browser', 'inherit');
else console.log('test:browser needs the build, and was not run');

console.log();
for (const [script, { passed, seconds }] of results) {
  console.log(`${passed ? 'ok  ' : 'FAIL'}  ${script.padEnd(14)}${seconds.toFixed(0).padStart(4)} s`);
  if (!passed) process.exitCode = 1;
}
