export type InterfaceSound = 'tap' | 'confirm' | 'back' | 'count' | 'go' | 'record';

export function playInterfaceSound(name: InterfaceSound): void {
  void name;
}
