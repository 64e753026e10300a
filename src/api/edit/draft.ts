import { didYouMean, inFile, newId } from '../../core/base';
import { storeEdits } from '../../core/edit/prefabs';
import { kindOfTable } from '../../core/edit/things';
import type { Project } from '../../core/io/project';
import type { Catalog } from '../../core/model/catalog';
import { levelParts, type Level } from '../../core/model/level';
import { diffDocs, ROOT, type RecordRef } from '../../core/records';
import { resolveScene, type Scene } from '../../core/scene/level';
import { assertParts, wrongValue } from './values';

type Method = (...args: never[]) => unknown;
type ThingTable = 'entities' | 'graphNodes';

/** A level with the edits that are not saved yet. */
export class Draft {
  readonly catalog: Catalog;
  /** Makes the id of each thing that is added without one. */
  newId = newId;

  constructor(
    readonly file: string,
    readonly project: Project,
    /** As it would be stored. */
    public level: Level,
    /** A Scene to go on from, if there is one. */
    private resolved?: Scene,
  ) {
    this.catalog = project.catalog;
  }

  get scene(): Scene {
    return (this.resolved = resolveScene(this.level, this.catalog, this.resolved));
  }

  /** Gives each method's errors the level's file. */
  naming<T extends Record<keyof T, Method>>(methods: T): T {
    const named = Object.entries<Method>(methods).map(([name, method]) => [
      name,
      (...args: never[]) => inFile(this.file, () => method(...args)),
    ]);
    return Object.fromEntries(named);
  }

  /** The level that has a record, which must exist. Only one that is not stored needs the Scene. */
  holding(table: ThingTable, id: string): Level {
    if (typeof id === 'string' && this.level[table].has(id)) return this.level;
    const { level } = this.scene;
    if (typeof id === 'string' && level[table].has(id)) return level;
    const ids = Array.from<[string, unknown], string>(level[table], ([each]) => each);
    const noun = table === 'entities' ? 'entity' : 'graph node';
    throw wrongValue([table], `There is no ${noun} "${id}".${didYouMean(String(id), ids)}`);
  }

  /** Throws what an edit has made wrong in a record. */
  assertRecord(ref: RecordRef, after: unknown, before?: unknown): void {
    assertParts(
      ref.table === ROOT ? [ref.id] : [ref.table, ref.id],
      levelParts(this.catalog, ref, after),
      () => (before === undefined ? [] : levelParts(this.catalog, ref, before)),
    );
  }

  /** Edits what is seen, as the editor's tools do, so that edits inside an instance become overrides. */
  editScene({ table, id }: RecordRef, edit: (level: Level) => Level): void {
    const { scene } = this;
    const edited = edit(scene.level);
    const stored = storeEdits(scene, edited);
    const differ = (a: Level, b: Level): boolean => diffDocs('', a, b).edits.length > 0;
    if (!differ(this.level, stored) && differ(scene.level, edited))
      throw wrongValue([table, id], 'The level does not store this. Change what it comes from.');
    this.level = stored;
  }

  remove(table: ThingTable, ids: readonly string[]): void {
    for (const id of ids) this.holding(table, id);
    this.editScene({ table, id: ids[0] }, (level) =>
      kindOfTable(table).remove(level, ids, this.catalog),
    );
  }
}
