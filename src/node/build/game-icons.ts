/** `import pistol from 'game-icon:pistol-gun'` gives that icon's SVG path data, in a box of 512 by 512. */
import { icons } from '@iconify-json/game-icons';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';

const PREFIX = 'game-icon:';

/** Whole coordinates look the same at any size we draw, and take half the bytes. */
function roundedPath(name: string): string {
  const body = icons.icons[name]?.body;
  if (body === undefined) throw new Error(`game-icons.net has no icon named "${name}"`);
  const outlines = [...body.matchAll(/ d="([^"]+)"/g)].map(([, outline = '']) => outline);
  return outlines.map((outline) => svgpath(outline).abs().round(0).rel().toString()).join('');
}

export function gameIcons(): Plugin {
  return {
    name: 'holdout:game-icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      return `export default ${JSON.stringify(roundedPath(id.slice(PREFIX.length + 1)))};`;
    },
  };
}
