/** For a game's `census`: the length of each list. */
export function lengthsOf(lists: Record<string, readonly unknown[]>): Record<string, number> {
  return Object.fromEntries(Object.entries(lists).map(([kind, list]) => [kind, list.length]));
}
