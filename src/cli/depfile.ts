/** What a file was made from. */
export interface MakeRule {
  readonly target: string;
  readonly sources: readonly string[];
}

const escaped = (path: string): string => path.replace(/[ #:]/g, '\\$&').replaceAll('$', '$$$$');

/** Rules for Make, Ninja and CMake. As with `cc -MP`, each source has an empty one, so it may be deleted. */
export function depfileOf(rules: readonly MakeRule[]): string {
  const sources = new Set(rules.flatMap(({ sources }) => sources));
  return [
    ...rules.map(({ target, sources }) =>
      [`${escaped(target)}:`, ...sources.map(escaped)].join(' \\\n  '),
    ),
    ...[...sources].map((source) => `${escaped(source)}:`),
    '',
  ].join('\n');
}
