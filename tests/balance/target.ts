/** One balance target, beside what the bots measured. */
export interface Target {
  name: string;
  wanted: string;
  measured: string;
  holds: boolean;
}

export const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export function between(
  name: string,
  value: number,
  least: number,
  most: number,
  show: (value: number) => string = String,
): Target {
  return {
    name,
    wanted: `${show(least)} to ${show(most)}`,
    measured: show(value),
    holds: value >= least && value <= most,
  };
}

export const under = (heading: string, targets: Target[]): Target[] =>
  targets.map((target) => ({ ...target, name: `${heading}: ${target.name}` }));
