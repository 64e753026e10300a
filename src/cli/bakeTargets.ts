import { basename, extname, isAbsolute, relative } from 'node:path';
import { foldName, InputError, isLevelPath, joinPath, withSlashes } from '../core/base';
import type { Preset } from '../core/io/exporting';
import { exists, isFolder } from '../node/disk';
import { bakedPathOf, pathsOf } from '../runtime/loadPaths';

export interface Output {
  readonly output?: string;
  readonly preset: Preset;
}

/** Where `hillfort bake` puts each level. */
export class BakeTargets {
  private readonly levels = new Map<string, string>();

  private constructor(
    private readonly flags: Output,
    /** The folders that were given, whose subfolders are kept in the output. */
    private readonly folders: readonly string[],
    readonly isOneFile: boolean,
  ) {}

  static async of(
    paths: readonly string[],
    levelCount: number,
    flags: Output,
  ): Promise<BakeTargets> {
    const { output } = flags;
    const folders: string[] = [];
    for (const path of paths) if (await isFolder(path)) folders.push(path);
    const namesFolder = async (path: string): Promise<boolean> =>
      /[/\\]$/.test(path) ||
      (await isFolder(path)) ||
      (extname(path) === '' && !(await exists(path)) && levelCount > 1);
    return new BakeTargets(flags, folders, output !== undefined && !(await namesFolder(output)));
  }

  /** Throws if another level goes there already. */
  pathFor(file: string): string {
    const { output } = this.flags;
    if (output === undefined) return bakedPathOf(file);
    if (this.isOneFile) return output;
    const below = this.folders
      .map((folder) => withSlashes(relative(folder, file)))
      .find((path) => !path.startsWith('../') && !isAbsolute(path));
    const folder = withSlashes(output).replace(/(?<=.)\/+$/, '');
    const target = joinPath(folder, bakedPathOf(below ?? basename(file)));
    const rival = this.levels.get(foldName(target)) ?? file;
    if (rival !== file) throw new InputError(`${rival} is baked to ${target} too.`, { file });
    this.levels.set(foldName(target), file);
    return target;
  }

  /** Why the flags cannot be used for these levels, if they cannot. */
  async refusal(files: readonly string[]): Promise<string | undefined> {
    const { output, preset } = this.flags;
    if (output === undefined && preset !== 'gltf')
      return `--preset ${preset} needs -o, so that it does not replace the cache.`;
    if (this.isOneFile && files.length > 1)
      return '-o takes one level at a time, or a folder that ends in a slash.';
    if (this.isOneFile && /\.json$/i.test(output!))
      return '-o names the baked file, such as island.level.bin, and not a .json file.';
    for (const target of files.map((file) => this.pathFor(file))) {
      const { text } = pathsOf(target);
      if (preset !== 'gltf' && isLevelPath(text) && (await exists(text)))
        return `${target} is the cache of ${text}. Give --preset ${preset} another name or folder.`;
    }
  }
}
