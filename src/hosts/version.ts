/** The version in package.json, which a test holds this to. ESLint's cache is dropped when it changes. */
export const VERSION = '0.2.0';
