/** Enough for a few callers who page through one store at a time. */
const MAX_LISTS = 8;

/**
 * Makes a cache of the lists that were last asked of an immutable store or workspace, so that a later page does not
 * pay for the whole list again. A list lives no longer than its owner. `request` is JSON.
 */
export function recentLists<List>(): (owner: object, request: unknown, make: () => List) => List {
  const byOwner = new WeakMap<object, Map<string, List>>();
  return (owner, request, make) => {
    const lists = byOwner.get(owner) ?? new Map<string, List>();
    const key = JSON.stringify(request);
    const list = lists.get(key) ?? make();
    lists.delete(key);
    byOwner.set(owner, lists.set(key, list));
    if (lists.size > MAX_LISTS) lists.delete(lists.keys().next().value as string);
    return list;
  };
}
