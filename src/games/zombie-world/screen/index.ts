import { loadFonts } from '../../../kit/fonts.ts';
import type { ScreenModule } from '../../../kit/screen.ts';
import { FIELD, TOWER } from '../content/field.ts';
import type { ZombieWorld } from '../protocol.ts';
import { FieldScene } from './field/scene.ts';

export const screen: ScreenModule<ZombieWorld> = {
  frameGapMs: 0,
  endingMs: 2200,
  async mount(stage) {
    await loadFonts();
    const canvas = stage.root.appendChild(document.createElement('canvas'));
    const scene = new FieldScene(canvas, stage.tables, stage.setup);
    const width = innerWidth;
    const height = innerWidth < innerHeight ? innerHeight * 0.68 : innerHeight;
    const scale = Math.min(width / FIELD.width, height / FIELD.bottom);
    const origin = { x: (width - FIELD.width * scale) / 2, y: height - FIELD.bottom * scale };
    canvas.style.cssText = `width:${width}px;height:${height}px`;
    scene.resize({ width, height, scale, origin });
    const hands = { aim: 0, landingPixels: null, placing: null, counterOf: () => TOWER };
    return {
      poll: () => undefined,
      receive(snapshot) {
        hands.aim = snapshot.view.aim;
        scene.receive(snapshot);
      },
      draw: (elapsedSeconds) => scene.draw(elapsedSeconds, hands),
      setPaused: () => undefined,
      dispose: () => scene.dispose(),
    };
  },
};
