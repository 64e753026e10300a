import { colord, extend } from 'colord';
import names from 'colord/plugins/names';

extend([names]);

/** A typed CSS colour as `#rrggbb`: `#0f0`, `red`, `rgb(…)` or `hsl(…)`. The `#` may be left out. */
export function parseColor(text: string): string | undefined {
  const typed = text.trim();
  return [colord(typed), colord(`#${typed}`)]
    .find((color) => color.isValid())
    ?.alpha(1)
    .toHex();
}
