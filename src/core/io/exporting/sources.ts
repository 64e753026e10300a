import { inFile, InputError } from '../../base/errors';
import { findPrefab, sizeOfPrefab } from '../../model/catalog/prefab';
import { withoutLayers, withoutNotes } from '../../model/level/editorOnly';
import { levelFormat, type Level } from '../../model/level/level';
import { referencesOf } from '../../model/level/levelReferences';
import { findParentCycles, finishedLevel } from '../../model/level/usable';
import type { Script } from '../../model/nodes/nodeDoc';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import { CONFIG_FILE, foldersOf } from '../../model/config/config';
import { confinedTo, listingOnce, type Files } from '../../base/files';
import { joinPath, resolveWithin } from '../../base/paths';
import { findUnbuilt } from '../../scene/level/pieceProblems';
import { resolveScene, type Scene } from '../../scene/level/scene';
import { loadSolids } from '../../scene/solids/solids';
import { declarationErrors } from '../project/declarationProblems';
import { openProject } from '../project/project';
import { readRecordText } from '../../records/validate';
import { loadScripts } from '../project/loadScripts';
import { scriptPath } from '../../model/scripts/scriptFiles';
import { compareText, decodeText } from '../../base/text';
import type { Registry } from '../../base/registry';
import { prefabPath, readNestedPrefabs } from '../project/scanPrefabs';
import { Snapshot } from './snapshot';
import { usesOf, type Uses } from './uses';

/** A finished level, with as much of its project as it uses. */
export interface Sources {
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly scene: Scene;
  /** The whole project, by paths relative to its root. */
  readonly files: Files;
  readonly catalog: Catalog;
  readonly scripts: ReadonlyMap<string, Script>;
  readonly uses: Uses;
  /** Every file that the catalog and scripts were read from or looked for in, sorted by path. */
  readonly dependencies: ReadonlyMap<string, Uint8Array | undefined>;
  readonly warnings: readonly string[];
}

/** Matches the name or path of any file that could be among a level's dependencies. */
export const USED_BY_LEVELS =
  /((^|\/)(hillfort\.json|editor\.xml|engine\.xml)|\.(script|level)\.json|\.(glb|gltf|obj|mdl))$/i;

function pathsOf(uses: Uses, catalog: Catalog): string[] {
  const { doodads, objects } = foldersOf(catalog.config);
  const plain = (names: string[]): string[] =>
    names.filter((name) => resolveWithin('', name) === name);
  const folders = [
    ...plain(uses.doodad).map((name) => joinPath(doodads, name)),
    ...plain(uses.object).map((name) => joinPath(objects, name)),
  ];
  return [
    ...folders.flatMap((folder) => [`${folder}/editor.xml`, `${folder}/engine.xml`]),
    ...plain(uses.prefab).map((name) => prefabPath(catalog.config, name)),
    ...plain(uses.script).map((name) => scriptPath(catalog, name)),
  ].flatMap((path) => resolveWithin('', path) ?? []);
}

function missingFrom(uses: Uses, catalog: Catalog, scripts: ReadonlyMap<string, Script>): string[] {
  const finders = {
    doodad: (name: string) => findDefinition(catalog, 'doodad', name),
    object: (name: string) => findDefinition(catalog, 'object', name),
    prefab: (name: string) => findPrefab(catalog.prefabs, name),
    script: (name: string) => scripts.get(name.normalize()),
  };
  return Object.entries(finders).flatMap(([kind, find]) =>
    uses[kind as keyof Uses]
      .filter((name) => !find(name))
      .map((name) => `The project has no ${kind} "${name}".`),
  );
}

/** Such a rule would otherwise grow nothing, or grow everywhere, without a word. */
const missingForRules = (level: Level, catalog: Catalog): string[] =>
  level.scatterRules.sorted().flatMap(([id, rule]) =>
    referencesOf(catalog, { table: 'scatterRules', id }, rule)
      .filter(({ refersTo, target }) => !level[refersTo as keyof Level].has(target))
      .map(
        ({ refersTo, target }) =>
          `The scatter rule "${id}" names "${target}", which is not in "${refersTo}".`,
      ),
  );

/** The catalog holds only those that are used, whether placed or spawned. */
function assertPrefabsUsable({ prefabs }: Catalog, file: string): void {
  for (const { name } of prefabs) {
    const { problem } = sizeOfPrefab(prefabs, name)!;
    if (problem) throw new InputError(problem, { file });
  }
}

/**
 * Reads a level and follows its references until they lead to nothing new: a script may spawn an
 * Object that runs another script. It needs no listing of folders, so it also works over HTTP.
 */
export async function readSources(
  disk: Files,
  root: string,
  file: string,
  bytes: Uint8Array,
  registry?: Registry,
): Promise<Sources> {
  const stored = inFile(file, () => finishedLevel(readRecordText(levelFormat, decodeText(bytes))));
  const level = withoutLayers(withoutNotes(stored));
  const files = confinedTo(root, listingOnce(disk));
  const { contents: snapshot, files: used } = new Snapshot(files);
  for (let wanted = [CONFIG_FILE]; ;) {
    await Promise.all(wanted.map((path) => used.read(path)));
    const { catalog, files: found } = await openProject(used, '', registry);
    const problem = catalog.problems.find(({ severity }) => severity !== 'warning');
    if (problem)
      throw new InputError(problem.message, { ...problem, file: joinPath(root, problem.file) });
    const scripts = await loadScripts(found, catalog);
    const uses = usesOf(level, catalog, scripts.values());
    wanted = pathsOf(uses, catalog).filter((path) => !snapshot.has(path));
    assertPrefabsUsable(catalog, file);
    if (wanted.length > 0) {
      // All at once, or each level of nesting would cost a round.
      await readNestedPrefabs(used, catalog.config, uses.prefab);
      continue;
    }
    const dependencies = new Map([...snapshot].sort(([a], [b]) => compareText(a, b)));
    const warnings = [
      ...missingFrom(uses, catalog, scripts),
      ...declarationErrors(catalog.config),
      ...missingForRules(level, catalog),
    ];
    const scene = resolveScene(level, catalog);
    const [refusal] = [...findUnbuilt(scene), ...findParentCycles(scene.level)];
    if (refusal) throw new InputError(refusal.message, { file });
    await loadSolids(scene);
    return { file, bytes, scene, files, catalog, scripts, uses, dependencies, warnings };
  }
}
