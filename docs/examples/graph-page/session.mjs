// Drafts and choices belong to one tab. They last through a reload, Back and Forward.
const PREFIX = 'open-questions:';
const unsaved = new Map();

/** What was remembered under the key, or an empty string. */
export function recall(key) {
  try {
    return unsaved.get(key) ?? sessionStorage.getItem(PREFIX + key) ?? '';
  } catch {
    return '';
  }
}

/** Where storage is full or blocked, the text is kept in memory. */
export function remember(key, text) {
  try {
    sessionStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

export const isOnlyInMemory = (prefix) => [...unsaved].some(([key, text]) => key.startsWith(prefix) && text.trim());
