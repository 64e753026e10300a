import { InputError } from '../../base/errors';
import { extensionOf, folderOf } from '../../base/paths';
import { decodeText, type Span } from '../../base/text';
import { companionPaths, companionsOf } from '../../io/models/companions';
import { unescapedUri } from '../../io/models/gltfFile';
import type { Reference } from './reference';

/** The files that can name others from within. */
export const HAS_COMPANIONS = /\.(gltf|glb|obj|mtl)$/i;
/** The files that those can name. */
export const COMPANION = /\.(bin|mtl|png|jpe?g|webp|avif|ktx2|tga|bmp|dds)$/i;

const GLTF_URI = /"uri"\s*:\s*"((?!data:)(?:[^"\\]|\\.)*)"/dg;
const STATEMENT = /^[ \t]*(?:mtllib|map_\w+|bump|norm|disp|refl)[ \t].*$/gim;

function urisIn(text: string, name: string): Span[] {
  return [...text.matchAll(GLTF_URI)]
    .filter(([, uri]) => unescapedUri(JSON.parse(`"${uri}"`)) === name)
    .map(({ 1: uri, indices }) => ({ offset: indices![1]![0], length: uri.length }));
}

function statementsIn(text: string, name: string): Span[] {
  return [...text.matchAll(STATEMENT)].flatMap(({ 0: line, index }) => {
    const column = `${line} `.replace(/\s/g, ' ').lastIndexOf(` ${name} `);
    return column < 0 ? [] : { offset: index + column + 1, length: name.length };
  });
}

/** What `read` gives, or nothing for a file that is damaged. `check` is what reports that. */
function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** The buffers, material files and textures that a model or material file names. */
export function modelReferences(file: string, bytes: Uint8Array): Reference[] {
  const names = new Set(unlessDamaged(() => companionsOf(file, bytes)));
  const extension = extensionOf(file);
  const isText = names.size > 0 && extension !== '.glb';
  const text = (isText && unlessDamaged(() => decodeText(bytes))) || '';
  const [spansOf, escape] =
    extension === '.gltf'
      ? [urisIn, (path: string) => path.split('/').map(encodeURIComponent).join('/')]
      : [statementsIn, (path: string) => path];
  return [...names].flatMap((name) => {
    const named = {
      space: 'asset',
      name,
      file,
      base: folderOf(file),
      candidates: companionPaths(file, name),
      escape,
    };
    const spans = spansOf(text, name);
    if (spans.length > 0) return spans.map((span) => ({ ...named, span: () => span }));
    const obstacle = 'It is not text that Hillfort can edit.';
    return { ...named, obstacle, span: () => ({ offset: 0, length: 0 }) };
  });
}
