const MAX_DIGITS = 15;
const DIGIT = /\d/;

export interface IdFormat {
  readonly prefix: string;
  readonly width: number;
}

/** The prefix, number and padding of an ID that ends in digits. */
export function splitId(id: string): (IdFormat & { readonly number: number }) | undefined {
  let start = id.length;
  while (start > id.length - MAX_DIGITS && id.charCodeAt(start - 1) >= 48 && id.charCodeAt(start - 1) <= 57) start--;
  return start === id.length
    ? undefined
    : { prefix: id.slice(0, start), width: id.length - start, number: Number(id.slice(start)) };
}

export function isBareNumber(id: string): boolean {
  return DIGIT.test(id.charAt(0));
}

export function formatId({ prefix, width }: IdFormat, number: number): string {
  return prefix + String(number).padStart(width, '0');
}

export function isWellFormed(id: string, format: IdFormat): boolean {
  const number = Number(id.slice(format.prefix.length));
  return Number.isSafeInteger(number) && number >= 0 && id === formatId(format, number);
}

/** The same for IDs that differ only in padding or letter case. */
export function idKey(id: string): string {
  const parts = splitId(id);
  return (parts === undefined ? id : parts.prefix + parts.number).toUpperCase();
}
