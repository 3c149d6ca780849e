/** The games as the rows name them. Their own titles need a browser to load. */
export const TITLES: Record<string, string> = {
  'zombie-world': 'Zombie World',
  'last-wave': 'Last Wave',
  northbound: 'Northbound',
  'ascii-never-die': 'ASCII Never Die',
};

export const IDLE_GAME = 'ascii-never-die';
export const ACTION_GAMES = Object.keys(TITLES).filter((game) => game !== IDLE_GAME);
