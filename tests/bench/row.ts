/** One measured figure beside its target. */
export interface Row {
  name: string;
  value: number;
  target: number;
  unit: string;
  met: boolean;
}

const rounded = (value: number) =>
  Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));

export function atLeast(name: string, value: number, target: number, unit: string): Row {
  return { name, value: rounded(value), target, unit, met: value >= target };
}

export function atMost(name: string, value: number, target: number, unit: string): Row {
  return { name, value: rounded(value), target, unit, met: value <= target };
}

/** A figure that explains a row and has no target. It goes to standard error, so that `--json` stays rows. */
export function note(line: string) {
  console.error(`      ${line}`);
}
