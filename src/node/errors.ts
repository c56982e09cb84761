/** Runs a file operation for which some errors are expected, and gives `undefined` for those. */
export function tolerating<T>(codes: readonly string[], operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

export const MISSING = ['ENOENT', 'ENOTDIR'];
