const TOKEN = /\s*((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|\S)/gi;

/** Works out text such as "3 * (2 + 0.5)", without evaluating it as code. NaN if it is not a sum. */
export function calculate(text: string): number {
  // Alone in a number field, "1,5" can only be a decimal comma.
  const tokens = [...text.replace(/^(\s*-?\d+),(\d{1,2}\s*)$/, '$1.$2').matchAll(TOKEN)].map(
    ([, token]) => token,
  );
  if (tokens.length > 200) return NaN;
  let at = 0;
  const take = (...symbols: string[]): string | undefined =>
    symbols.includes(tokens[at]) ? tokens[at++] : undefined;

  function factor(): number {
    const sign = take('-', '+');
    if (sign) return sign === '-' ? -factor() : factor();
    const grouped = take('(');
    const base = grouped ? sum() : Number(tokens[at++]);
    if (grouped && !take(')')) return NaN;
    return take('^') ? base ** factor() : base;
  }
  function product(): number {
    let value = factor();
    for (let sign; (sign = take('*', '/', '%'));) {
      value = sign === '*' ? value * factor() : sign === '/' ? value / factor() : value % factor();
    }
    return value;
  }
  function sum(): number {
    let value = product();
    for (let sign; (sign = take('+', '-'));) value += sign === '+' ? product() : -product();
    return value;
  }

  const result = sum();
  return at === tokens.length && Number.isFinite(result) ? result : NaN;
}
