/** Arena cards, as the app would send them. */
import { AVERAGE, Scene } from '../../games/ascii-never-die/scene.ts';

export const GAME = 'ascii-never-die';
const births: string[] = [];

/** Each name is another hero. */
export function cardOf(name: string, level = 40) {
  if (!births.includes(name)) births.push(name);
  const place = births.indexOf(name);
  const rolls = { ...AVERAGE, cha: 3 + (place % 16), wis: 10 + Math.floor(place / 16) };
  return new Scene({ name, level, rolls }).view.arena.today;
}

export const enlisting = (card: unknown) => ({ card, tuned: false, copied: false });
