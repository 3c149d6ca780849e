/** A deep copy of plain data. The simulation has no `structuredClone`. */
export function copy<Plain>(plain: Plain): Plain {
  return JSON.parse(JSON.stringify(plain));
}
