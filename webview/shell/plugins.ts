import { ViewPlugins } from '../../src/api/plugin/inView';
import type { LogLevel } from '../../src/core/protocol';
import { log } from './log';

/** The page's policy forbids `eval`, but lets a script run that has the page's own nonce. */
function runInPage(statement: string): void {
  const script = document.createElement('script');
  script.nonce = document.querySelector<HTMLScriptElement>('script[type="module"][nonce]')!.nonce;
  script.textContent = statement;
  document.head.appendChild(script).remove();
}

const textOf = (value: unknown): string =>
  Array.isArray(value) || value?.constructor === Object ? JSON.stringify(value) : String(value);

const printer =
  (level: LogLevel) =>
  (...values: unknown[]): void =>
    log(level, values.map(textOf).join(' '));

export const pagePlugins = new ViewPlugins(runInPage, {
  ...console,
  log: printer('plain'),
  info: printer('plain'),
  warn: printer('warning'),
  error: printer('error'),
});
