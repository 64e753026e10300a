import { InputError } from '../../base/errors';
import { findEntry, findFiles, readText, spelledAsOnDisk, type Files } from '../../base/files';
import {
  baseName,
  folderOf,
  isInside,
  isLevelPath,
  resolveWithin,
  foldName,
} from '../../base/paths';
import { foldersOf } from '../../model/config/config';
import type { Entity } from '../../model/components/entity';
import { own } from '../../records/json';
import { memoized } from '../../base/memo';
import type { ProjectContext } from '../context/projectContext';
import type { Level } from '../../model/level/level';
import { namedFileOf, pathOfName } from '../../model/references/namedFiles';
import type { Project } from '../../io/project/project';
import { resourceRoot } from '../../io/urho/resources';
import type { Doc, RecordRef } from '../../records/change';
import { RecoveredText } from '../../records/recovery/recoveredText';
import { HILLFORT_FILE, kindOfFile } from '../context/fileKinds';
import { jsonReferences, referenceAt, testedLevelOf, type JsonFile } from './jsonReferences';
import { membersIn, type Lookup } from './members';
import { COMPANION, HAS_COMPANIONS, modelReferences } from './modelReferences';
import type { Name, Reference } from './reference';
import { xmlReferences } from './xmlReferences';

/** A name, with as much as is known of where it is written. */
export type Written = Name &
  Partial<Pick<Reference, 'file' | 'base' | 'candidates' | 'isResource'>>;

/** Where a name leads. */
interface Destination {
  /** Spelled as on disk, as far as it exists. */
  readonly target: string;
  readonly exists: boolean;
}

export type FileReference = Reference & Destination;

/** The parsed text of a file that is open in an editor, which saves reading it again. */
export type OpenTexts = (file: string) => RecoveredText<Doc> | undefined;

function cached<T>(load: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, load(key));
    return known.get(key)!;
  };
}

/** Whether text could hold one of some words, in any letter case. An escape could spell anything. */
export function mayMention(text: string, words: readonly string[]): boolean {
  const folded = foldName(text);
  return (
    /\\u|&#/.test(text) ||
    words.some((word) => /["'\\&<]/.test(word) || folded.includes(foldName(word)))
  );
}

/**
 * Every place in a project where something is named. Files are read when a question needs them, and
 * only once, so an index shows the project as it was then: make a new one for each operation.
 */
export class ReferenceIndex implements Lookup {
  private readonly files: Files;
  private listing?: Promise<string[]>;

  constructor(
    readonly project: Project,
    private readonly openTexts?: OpenTexts,
  ) {
    this.files = { ...project.files, list: cached((folder) => project.files.list(folder)) };
  }

  readonly text = cached((file) => readText(this.files, file));

  readonly json = cached(async (file): Promise<JsonFile & { parsed: RecoveredText<Doc> }> => {
    const kind = kindOfFile(file)!;
    const parsed = this.openTexts?.(file) ?? new RecoveredText(kind.format, await this.text(file));
    const json = { file, kind, parsed, doc: parsed.doc, catalog: this.project.catalog };
    const tested = kind.name === 'playtest' && testedLevelOf(json);
    const level = tested ? await this.doc(tested) : kind.name === 'level' ? json.doc : undefined;
    return { ...json, level: level as Level | undefined };
  });

  /** A path in the letter case that the disk has, and whether anything is there. */
  readonly find = cached(async (written): Promise<Destination> => {
    const target = await spelledAsOnDisk(this.files, '', written);
    const entry = findEntry(await this.files.list(folderOf(target)), baseName(target));
    return { target, exists: entry !== undefined };
  });

  /** The references in one file, in no particular order. */
  readonly referencesIn = cached(async (file): Promise<readonly Reference[]> => {
    if (HAS_COMPANIONS.test(file)) {
      const bytes = await this.files.read(file).catch(ignoreInputError);
      return bytes ? modelReferences(file, bytes) : [];
    }
    const { catalog } = this.project;
    if (!kindOfFile(file)) return xmlReferences({ file, text: await this.text(file), catalog });
    const json = await this.json(file);
    return jsonReferences(json).concat(await this.membersIn(json));
  });

  readonly typesWithId = cached(async (id): Promise<readonly string[]> => {
    const owners: Pick<Entity, 'components'>[] = [...this.project.catalog.definitions];
    for (const file of (await this.filesMentioning([id])).filter(isLevelPath))
      ((await this.doc(file)) as Level | undefined)?.entities.forEach((each) =>
        owners.push(
          each,
          ...Object.values(each.overrides ?? {}).flatMap((override) => override ?? []),
        ),
      );
    const types = owners.flatMap(({ components }) => own(components, id)?.type ?? []);
    return [...new Set(types)].sort();
  });

  async doc(file: string): Promise<Doc | undefined> {
    if (!kindOfFile(file)) return undefined;
    return (await this.json((await this.find(file)).target).catch(ignoreInputError))?.doc;
  }

  /** All of Hillfort's own files in the project. A folder with its own hillfort.json is another project. */
  allFiles(): Promise<string[]> {
    return (this.listing ??= findFiles(this.files, '', HILLFORT_FILE).then((files) => {
      const { doodads, objects } = foldersOf(this.project.catalog.config);
      const isInLibrary = (file: string): boolean =>
        [doodads, objects].some((home) => isInside(foldName(home), foldName(file)));
      const others = files
        .filter((file) => kindOfFile(file)?.name === 'project' && file.includes('/'))
        .map(folderOf);
      return files.filter(
        (file) =>
          (kindOfFile(file) || isInLibrary(file)) && !others.some((other) => isInside(other, file)),
      );
    }));
  }

  /** The files that could name one of some words. One that cannot be read is among them. */
  async filesMentioning(words: readonly string[]): Promise<string[]> {
    const files = await this.allFiles();
    const texts = await Promise.all(files.map((file) => this.text(file).catch(ignoreInputError)));
    return files.filter((_, at) => texts[at] === undefined || mayMention(texts[at], words));
  }

  /** The name that is written at an offset. Of a JSON file, only the given record is searched. */
  async referenceAt(
    file: string,
    offset: number,
    record?: RecordRef,
  ): Promise<Reference | undefined> {
    const json = kindOfFile(file) && (await this.json(file));
    if (json && !record) return undefined;
    const references = json
      ? jsonReferences(json, record).concat(await this.membersIn(json))
      : await this.referencesIn(file);
    return references.find((reference) => {
      const span = reference.span();
      return span.offset - 1 <= offset && offset <= span.offset + span.length;
    });
  }

  /** Where a reference leads, if it is to a file or folder of the project. */
  async follow<R extends Written>(reference: R): Promise<(R & Destination) | undefined> {
    const { space, name, file = '', isResource } = reference;
    const kind = namedFileOf(space);
    if (!kind) return undefined;
    for (const candidate of reference.candidates ?? []) {
      const found = await this.find(candidate);
      if (found.exists) return { ...reference, ...found };
    }
    const base = isResource ? await resourceRoot(this.files, folderOf(file), name) : reference.base;
    const path =
      base !== undefined
        ? resolveWithin(base, name)
        : pathOfName(this.project.catalog.config, kind, name);
    return path ? { ...reference, base, ...(await this.find(path)) } : undefined;
  }

  /** Every place where a name is written, with its definition. */
  async referencesTo(wanted: Written): Promise<Reference[]> {
    const { space, name, owner } = wanted;
    if (namedFileOf(space)) {
      const found = await this.follow(wanted);
      const inside = found ? await this.referencesInto([found.target]) : [];
      return inside.filter(({ target }) => foldName(target) === foldName(found!.target));
    }
    const files = await this.filesMentioning([name]);
    const references = await Promise.all(files.map((file) => this.soundReferencesIn(file)));
    const isFileOwned = owner !== undefined && kindOfFile(owner) !== undefined;
    const fold = (text?: string): string | undefined =>
      isFileOwned ? text && foldName(text) : text;
    return references
      .flat()
      .filter(
        (each) => each.space === space && each.name === name && fold(each.owner) === fold(owner),
      );
  }

  /** The references to some files or folders, and to all that is in them. */
  async referencesInto(paths: readonly string[]): Promise<FileReference[]> {
    const references = await this.fileReferencesAround(paths);
    return references.filter((reference) => paths.some((path) => leadsInto(reference, path)));
  }

  /** The references that would lead nowhere if some files or folders were gone. */
  async usersOf(paths: readonly string[]): Promise<FileReference[]> {
    return (await this.referencesInto(paths)).filter(
      ({ file, exists }) => exists && !paths.some((path) => isInside(path, file)),
    );
  }

  /** At least all the references that lead into some paths or out of them. */
  async fileReferencesAround(paths: readonly string[]): Promise<FileReference[]> {
    if (paths.length === 0) return [];
    const isWithin = (file: string): boolean => paths.some((path) => isInside(path, file));
    // A texture is named by a model, and any file at all may be the one that names the model.
    const companions = await Promise.all(paths.map((path) => this.filesAt(path, COMPANION)));
    const mayHoldAssets = companions.some(({ length }) => length > 0);
    const mentioning = new Set(await this.filesMentioning(paths.map(wordOf)));
    const queue = new Set<string>();
    for (const file of await this.allFiles()) {
      const namesModels = async (): Promise<boolean> =>
        mayHoldAssets &&
        mayMention((await this.text(file).catch(ignoreInputError)) ?? '', [
          '.gltf',
          '.glb',
          '.obj',
        ]);
      if (mentioning.has(file) || isWithin(file) || (await namesModels())) queue.add(file);
    }
    for (const path of paths)
      for (const model of await this.filesAt(path, HAS_COMPANIONS)) queue.add(model);
    const found: FileReference[] = [];
    for (const file of queue) {
      for (const reference of await this.soundReferencesIn(file)) {
        const followed = namedFileOf(reference.space) && (await this.follow(reference));
        if (!followed) continue;
        found.push(followed);
        if (mayHoldAssets && HAS_COMPANIONS.test(followed.target)) queue.add(followed.target);
      }
    }
    return found;
  }

  /** The file at a path, or those in the folder there, whose names match. */
  private async filesAt(path: string, pattern: RegExp): Promise<string[]> {
    return pattern.test(path) ? [path] : findFiles(this.files, path, pattern);
  }

  private async soundReferencesIn(file: string): Promise<readonly Reference[]> {
    return (await this.referencesIn(file).catch(ignoreInputError)) ?? [];
  }

  private async membersIn(json: JsonFile): Promise<Reference[]> {
    return (await membersIn(json, this)).map(({ record, obstacle, ...name }) => ({
      ...referenceAt(json, record, name),
      obstacle,
    }));
  }
}

/** The index that the rules share, for as long as their context lasts. */
export const indexOf = memoized(({ project }: ProjectContext) => new ReferenceIndex(project));

/**
 * A word that every reference to a path, or into it, must contain. Files without it are not parsed.
 */
export const wordOf = (path: string): string =>
  baseName(path).replace(/\.(level|script|generator|playtest)\.json$/i, '');

/** A name that leads nowhere is matched in any letter case, since no file is there to settle it. */
export const leadsInto = ({ target, exists }: FileReference, path: string): boolean =>
  exists ? isInside(path, target) : isInside(foldName(path), foldName(target));

function ignoreInputError(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}
