const STRUCK_START = /^~~[^~]{1,2000}~~\s{1,12}(?:(?:[—–→]|->) )?(?=[*_`[]{0,3}[\p{L}\p{N}\p{So}])/u;

/** The length of the struck words that a correction opens with, as `~~TBD~~ gas` does. 0 for any other text. */
export function struckStart(text: string): number {
  return text.startsWith('~~') ? (STRUCK_START.exec(text)?.[0].length ?? 0) : 0;
}
