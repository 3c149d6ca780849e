/** One balance target, beside what the bots measured. */
export interface Target {
  name: string;
  wanted: string;
  measured: string;
  holds: boolean;
}

export const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
