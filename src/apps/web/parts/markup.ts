/** Joins the class names that apply. */
export const classes = (...names: unknown[]) => names.filter((name) => typeof name === 'string' && name).join(' ');

/** Items with their places, for lists whose order is their identity. */
export const placed = <Item>(items: Iterable<Item>) => [...items].map((item, place) => ({ item, place }));
