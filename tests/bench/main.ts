/** `npm run bench [-- group… --json]`: measures each speed and size target, and prints it beside its value. */
import type { Row } from './row.ts';

const GROUPS = ['crowd', 'horde', 'headless', 'frames', 'touch', 'rest', 'size', 'coop', 'hall', 'backup'];

function lineOf({ name, value, target, unit, met }: Row) {
  const [measured, wanted] = [value, target].map((figure) => `${figure.toLocaleString('en')} ${unit}`);
  return `${met ? 'ok  ' : 'MISS'}  ${name.padEnd(64)}${measured.padStart(18)}   target ${wanted}`.trimEnd();
}

const words = process.argv.slice(2);
const asked = words.filter((word) => word !== '--json');
const stranger = asked.find((word) => !GROUPS.includes(word));
if (stranger !== undefined) {
  console.error(`bench: unknown group or flag "${stranger}"; give --json, or any of: ${GROUPS.join(', ')}`);
  process.exit(2);
}

for (const group of asked.length > 0 ? asked : GROUPS) {
  try {
    const { measure } = await import(`./${group}.ts`);
    const rows: Row[] = await measure();
    for (const row of rows) console.log(words.includes('--json') ? JSON.stringify(row) : lineOf(row));
    if (rows.some(({ met }) => !met)) process.exitCode = 1;
  } catch (error) {
    console.error(`bench: "${group}" could not be measured:`, error);
    process.exitCode = 1;
  }
}
