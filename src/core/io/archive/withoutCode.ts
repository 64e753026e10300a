import { applyEdits, modify, parse } from 'jsonc-parser';
import { InputError } from '../../base/errors';
import { decodeText, encodeText } from '../../base/text';
import { CONFIG_FILE } from '../../model/config/config';

const RUNS_CODE = ['game', 'plugins'];

/** A hillfort.json without the game's command and the plug-ins, which could do harm on another machine. */
export function withoutCode(config: Uint8Array): Uint8Array {
  const written = decodeText(config);
  let text = written;
  for (const key of RUNS_CODE) {
    // A key may be written twice.
    while (Object.hasOwn(parse(text) ?? {}, key)) {
      const edited = applyEdits(text, modify(text, [key], undefined, {}));
      if (edited === text)
        throw new InputError(`"${key}" cannot be left out.`, { file: CONFIG_FILE });
      text = edited;
    }
  }
  return text === written ? config : encodeText(text);
}
