import { isObject, type Path } from '../../records/json';

/** To two or three digits: "3.2", "0.04", "1,250". */
export const amountText = (amount: number): string =>
  amount.toLocaleString(
    'en-US',
    Math.abs(amount) < 1
      ? { maximumSignificantDigits: 2 }
      : { maximumFractionDigits: Math.abs(amount) < 100 ? 1 : 0 },
  );

export const placeText = (x: number, z: number): string =>
  `(${Math.round(x) + 0}, ${Math.round(z) + 0})`;

/** "a, b and c". */
export const listText = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');

export function pluralOf(noun: string): string {
  if (/[^s]s$/.test(noun) && !/us$/.test(noun)) return noun;
  if (/(s|x|z|ch|sh)$/.test(noun)) return `${noun}es`;
  return /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}s`;
}

/** "lock key" for `components.lock.key`, and "door's lock key" in an override. */
export function fieldName(path: Path): string {
  if (path[0] === 'overrides' && path.length > 1)
    return path.length > 2 ? `${path[1]}'s ${fieldName(path.slice(2))}` : `override of ${path[1]}`;
  const isWrapped = path.length > 1 && (path[0] === 'components' || path[0] === 'values');
  const name = path.slice(Number(isWrapped)).join(' ');
  return path.length === 2 && path[0] === 'components' ? `component ${name}` : name;
}

const LONGEST_VALUE = 60;

export function valueText(value: unknown): string {
  const text = spelled(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE - 1)}…` : text;
}

function spelled(value: unknown): string {
  if (value === undefined || value === null) return 'none';
  if (Array.isArray(value)) return `(${value.map(spelled).join(', ')})`;
  if (!isObject(value)) return JSON.stringify(value);
  return (
    Object.entries(value)
      .map(([key, member]) => `${key} ${spelled(member)}`)
      .join(', ') || 'empty'
  );
}
