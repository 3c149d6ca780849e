/** `npm run bench [-- group… --against REF --json]`: measures each speed and size target, and prints it beside its value. */
import { options } from './options.ts';
import type { Row } from './row.ts';

function lineOf({ name, value, target, unit, met }: Row) {
  const [measured, wanted] = [value, target].map((figure) => `${figure.toLocaleString('en')} ${unit}`);
  return `${met ? 'ok  ' : 'MISS'}  ${name.padEnd(72)}${measured.padStart(18)}   target ${wanted}`.trimEnd();
}

for (const group of options.groups) {
  try {
    const { measure } = await import(`./${group}.ts`);
    const rows: Row[] = await measure();
    for (const row of rows) console.log(options.json ? JSON.stringify(row) : lineOf(row));
    if (rows.some(({ met }) => !met)) process.exitCode = 1;
  } catch (error) {
    console.error(`bench: "${group}" could not be measured:`, error);
    process.exitCode = 1;
  }
}
