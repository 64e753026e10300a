/** Paths in the core use forward slashes on every system. */
export const withSlashes = (path: string): string => path.replaceAll('\\', '/');

/** For comparing file names as Windows and macOS do: in any letter case, and é as one character or two. */
export const foldName = (name: string): string => name.normalize().toLowerCase();

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Empty for a relative path without a folder. */
export function folderOf(path: string): string {
  const slash = path.lastIndexOf('/');
  return slash === 0 ? '/' : path.slice(0, Math.max(slash, 0));
}

export const joinPath = (folder: string, name: string): string =>
  folder === '' || name === '' || folder.endsWith('/') ? folder + name : `${folder}/${name}`;

/** In lower case, with its dot. */
export const extensionOf = (path: string): string =>
  /\.[^./\\]*$/.exec(path)?.[0].toLowerCase() ?? '';

export const isLevelPath = (path: string): boolean => /\.level\.json$/i.test(path);

/** "island" for "Levels/island.level.json", and "wall" for the "wall.gltf.glb" that converters write. */
export const stemOf = (path: string): string =>
  baseName(withSlashes(path)).replace(
    /(\.(level|script|generator|playtest|gltf|fbx|obj))?\.[^.]*$/i,
    '',
  );

export const isInside = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);

/** A path as seen from a folder, if it is inside it. Every relative path is inside the folder "". */
export const pathWithin = (folder: string, path: string): string | undefined =>
  folder === '' || isInside(folder, path)
    ? path.slice(folder.length).replace(/^\//, '')
    : undefined;

/** "caves/deep" for "Levels/caves/deep.level.json", in the folder "Levels" with that suffix. */
export function nameWithin(folder: string, path: string, suffix: string): string | undefined {
  const steps = folder.split('/').filter((step) => step !== '' && step !== '.');
  const found = path.split('/').filter((step) => step !== '.');
  const isThere =
    steps.every((step, index) => foldName(step) === foldName(found[index] ?? '')) &&
    path.toLowerCase().endsWith(suffix);
  // In NFC, as a name is typed, though the disk may store it in NFD.
  return isThere
    ? withSuffix(found.slice(steps.length).join('/'), suffix, '').normalize()
    : undefined;
}

/** Replaces the end of a path, which must be `suffix` in any letter case. */
export const withSuffix = (path: string, suffix: string, replacement: string): string =>
  path.slice(0, path.length - suffix.length) + replacement;

/** Resolves a path written in a file in `folder`, unless it is absolute, a URL or leads out. */
export function resolveWithin(folder: string, written: string): string | undefined {
  const path = withSlashes(written);
  if (/^(\/|[a-z][a-z0-9+.-]*:)/i.test(path) || path.includes('\0')) return undefined;
  const steps: string[] = [];
  for (const step of joinPath(folder, path).split('/')) {
    if (step === '..') {
      if (steps.pop() === undefined) return undefined;
    } else if (step !== '' && step !== '.') {
      steps.push(step);
    }
  }
  return steps.join('/');
}
