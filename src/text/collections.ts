export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** Makes a function that works out its value once for each key. */
export function perKey<Key, T>(make: (key: Key) => T): (key: Key) => T {
  const made = new Map<Key, T>();
  return (key) => {
    const known = made.get(key);
    if (known !== undefined || made.has(key)) return known as T;
    const value = make(key);
    made.set(key, value);
    return value;
  };
}

/** Makes a function that works out its value once for each object, and holds it no longer than the object lives. */
export function perObject<Key extends object, T>(make: (key: Key) => T): (key: Key) => T {
  const made = new WeakMap<Key, T>();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key) as T;
}

/**
 * What `map` gives, for lists that the reader passes on. Once V8 has compiled a call of `map`, the call makes another kind
 * of array, and each function that receives one is compiled again. That takes a fifth of the first seconds of a process.
 */
export function mapped<T, Item>(items: readonly T[], map: (item: T, index: number) => Item): Item[] {
  const all: Item[] = [];
  for (let index = 0; index < items.length; index++) all.push(map(items[index] as T, index));
  return all;
}

/** What `flatMap` gives. That takes ten times as long, which shows where it runs for each line or question. */
export function collect<T, Item>(
  items: readonly T[],
  map: (item: T, index: number) => Item | readonly Item[] | undefined,
): Item[] {
  const all: Item[] = [];
  for (let index = 0; index < items.length; index++) {
    const found = map(items[index] as T, index);
    if (Array.isArray(found)) for (const each of found) all.push(each);
    else if (found !== undefined) all.push(found as Item);
  }
  return all;
}

/** One list after another. Where one is empty, as most lists of a question are, it gives the other and copies nothing. */
export function joinLists<T>(first: readonly T[], second: readonly T[]): readonly T[] {
  if (second.length === 0) return first;
  return first.length === 0 ? second : [...first, ...second];
}

export function addTo<Key, T>(groups: Map<Key, T[]>, key: Key, item: T): void {
  const group = groups.get(key);
  if (group === undefined) groups.set(key, [item]);
  else group.push(item);
}

/** An item whose key is `null` is in no group. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key | null): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== null) addTo(groups, key, item);
  }
  return groups;
}

export function withoutUndefined<T extends object>(record: T): T {
  const copy = { ...record };
  for (const key in copy) if (copy[key] === undefined) delete copy[key];
  return copy;
}

/** Every string in a value, at any depth. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
