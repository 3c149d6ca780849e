/** `import pistol from 'game-icon:pistol-gun'` gives that icon's SVG path data, in a box of 512 by 512. */
import { icons } from '@iconify-json/game-icons';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';

const PREFIX = 'game-icon:';

/** Even coordinates look the same at any size we draw, and take under half the bytes. */
function roundedPath(name: string): string {
  const body = icons.icons[name]?.body;
  if (body === undefined) throw new Error(`game-icons.net has no icon named "${name}"`);
  const outlines = [...body.matchAll(/ d="([^"]+)"/g)].map(([, outline = '']) => outline);
  return outlines
    .map((outline) => svgpath(outline).abs().scale(0.5).round(0).scale(2).rel().toString())
    .join('');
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
