/** Letters, digits and single inner underscores, whatever the name was: "Élan vital!" is `Elan_vital`. */
export function wordsOf(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .replace(/[^\0-\x7f]/gu, (letter) => `_u${letter.codePointAt(0)!.toString(16)}_`)
    .replace(/[^A-Za-z0-9]+/g, '_')
    .replace(/^_|_$/g, '');
  return plain || (name ? 'unnamed' : 'none');
}

/** The identifiers of one scope. Each is given out once, and a second of the same name gets a number. */
export class Identifiers {
  private readonly taken: Set<string>;

  /** `escape` changes an identifier that the language does not allow. */
  constructor(
    reserved: Iterable<string> = [],
    private readonly escape: (identifier: string) => string = (identifier) => identifier,
  ) {
    this.taken = new Set(reserved);
  }

  take(wanted: string): string {
    let identifier = this.escape(wanted);
    for (let number = 2; this.taken.has(identifier); number++)
      identifier = this.escape(`${wanted}_${number}`);
    this.taken.add(identifier);
    return identifier;
  }

  /** A name that is an identifier as it stands goes first, so that an odd one never takes its place. */
  takeAll(names: readonly string[], spell: (words: string) => string): Map<string, string> {
    const isOdd = (name: string): number => Number(wordsOf(name) !== name);
    const ordered = names.toSorted((a, b) => isOdd(a) - isOdd(b));
    return new Map(ordered.map((name) => [name, this.take(spell(wordsOf(name)))]));
  }
}

/** One line that can neither end its comment nor, in C, open another or join the next line. */
export const commentText = (text: string): string =>
  text
    .replace(/[\p{C}\p{Z}]+/gu, ' ')
    .replace(/\*(?=\/)|\/(?=\*)|\?(?=\?)/g, '$& ')
    .trim();

export const GENERATED =
  "Written by `hillfort types` from hillfort.json and the project's files. Run it again, and do not edit this.";
