/** Tables are objects keyed by permanent id. These keep the ids' types while walking them. */

export function isIdOf<Table extends object>(table: Table, id: unknown): id is keyof Table & string {
  return typeof id === 'string' && Object.hasOwn(table, id);
}

export function idsOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table).filter((id) => isIdOf(table, id));
}

/** Builds a table with one row for each id. */
export function byId<Id extends string, Row>(ids: readonly Id[], row: (id: Id) => Row): Record<Id, Row> {
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the loop gives it every key
  const table = {} as Record<Id, Row>;
  for (const id of ids) table[id] = row(id);
  return table;
}

/** The item at an index that the caller knows to be in range. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}
