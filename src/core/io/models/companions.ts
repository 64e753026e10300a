import { readBytes, type Files } from '../../base/files';
import { extensionOf, folderOf, resolveWithin, withSlashes } from '../../base/paths';
import { outsideUris, splitGltf, unescapedUri } from './gltfFile';
import { isMapKeyword, librariesOf, mapOf, statementsIn } from './objSyntax';

/** The files that a model or material file names, as it writes them. */
export function companionsOf(path: string, bytes: Uint8Array): string[] {
  switch (extensionOf(path)) {
    case '.gltf':
    case '.glb': {
      const { buffers, images } = splitGltf(bytes).json;
      return [...outsideUris(buffers), ...outsideUris(images)].map(unescapedUri);
    }
    case '.obj':
    case '.mtl': {
      const named: string[] = [];
      for (const { keyword, rest } of statementsIn(bytes)) {
        if (keyword === 'mtllib') named.push(...librariesOf(rest));
        else if (isMapKeyword(keyword) && rest) named.push(mapOf(rest).file);
      }
      return named;
    }
    default:
      return [];
  }
}

/**
 * Where a file that a model names may be, the likeliest first. Exporters write the path on the
 * artist's machine, so the end of it is also tried beside the model, and in a folder of textures.
 */
export function companionPaths(from: string, written: string): string[] {
  const steps = withSlashes(written).split('/').filter(Boolean);
  const name = steps.at(-1) ?? '';
  const guesses = /^https?:/i.test(written)
    ? []
    : [name, steps.slice(-2).join('/'), `textures/${name}`];
  const paths = [written, ...guesses].map((each) => resolveWithin(folderOf(from), each));
  return [...new Set(paths.flatMap((path) => path || []))];
}

export async function findCompanion(
  files: Files,
  from: string,
  written: string,
): Promise<{ path: string; bytes: Uint8Array } | undefined> {
  for (const path of companionPaths(from, written)) {
    const bytes = await files.read(path);
    if (bytes) return { path, bytes };
  }
}

/** A model file with all that it names, by path, and the names that lead to no file. */
export async function gatherModel(
  files: Files,
  path: string,
): Promise<{ found: Map<string, Uint8Array>; missing: string[] }> {
  const found = new Map([[path, await readBytes(files, path)]]);
  const missing = [];
  for (const [file, bytes] of found) {
    for (const written of new Set(companionsOf(file, bytes))) {
      const companion = await findCompanion(files, file, written);
      if (companion) found.set(companion.path, companion.bytes);
      else missing.push(written);
    }
  }
  return { found, missing };
}
