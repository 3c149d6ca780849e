/** `import pistol from 'game-icon:pistol-gun'` gives that icon's SVG path data, in a box of 512 by 512. */
import { icons } from '@iconify-json/game-icons';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';

const PREFIX = 'game-icon:';

function pathOf(name: string): string {
  const body = icons.icons[name]?.body;
  if (body === undefined) throw new Error(`game-icons.net has no icon named "${name}"`);
  const outlines = [...body.matchAll(/ d="([^"]+)"/g)].map(([, outline = '']) => outline);
  // An outline may open with a relative move, which is from the corner and not from the outline before it.
  const path = svgpath(outlines.join('M0 0'));
  // Whole units halve the icons' weight, and move no point by more than a 1,024th of the box.
  return path.abs().round(0).rel().toString();
}

export function gameIcons(): Plugin {
  return {
    name: 'holdout:game-icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      return `export default ${JSON.stringify(pathOf(id.slice(PREFIX.length + 1)))};`;
    },
  };
}
