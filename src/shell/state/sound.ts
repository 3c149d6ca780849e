/** The menus' sounds. The synthesiser follows the first paint, and a menu is silent until it has come. */
import type { playInterfaceSound } from '../../kit/audio/interface-sounds.ts';

let play: typeof playInterfaceSound | undefined;

export const sound: typeof playInterfaceSound = (name) => play?.(name);

function soundPress({ target }: Event): void {
  const control = target instanceof Element ? target.closest('a, button, input') : null;
  // A game's screen voices its own controls.
  if (!control || control.closest('.stage')) return;
  if (control.matches('.back')) sound('back');
  else sound(control.matches('.on') ? 'confirm' : 'tap');
}

export async function startMenuSounds(): Promise<void> {
  play = (await import('../../kit/audio/interface-sounds.ts')).playInterfaceSound;
  addEventListener('click', soundPress, { capture: true });
}
