/** The games as the rows name them. Their own titles need a browser to load. */
export const TITLES: Record<string, string> = {
  'zombie-world': 'Zombie World',
  'last-wave': 'Last Wave',
  northbound: 'Northbound',
  gladiator: 'Gladiator',
  'ascii-never-die': 'ASCII Never Die',
  'ancient-relics': 'Ancient Relics',
};

/** The first release does not have these, so they are held against its Last Wave. */
export const NEW_GAMES = ['gladiator', 'ancient-relics'];
export const IDLE_GAME = 'ascii-never-die';
export const TURN_GAME = 'ancient-relics';
export const ACTION_GAMES = Object.keys(TITLES).filter((game) => game !== IDLE_GAME && game !== TURN_GAME);
