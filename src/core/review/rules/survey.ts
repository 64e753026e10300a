import type { Level } from '../../model/level/level';
import { SceneEntity } from '../../scene/entities/sceneEntity';
import { resolveScene, type Scene } from '../../scene/level/scene';
import type { FileKind } from '../context/fileKinds';
import { partsOf, type Part, type Scope } from '../context/parts';
import type { ProjectContext } from '../context/projectContext';
import type { Catalog } from '../../model/catalog/catalog';
import { ROOT, type Doc, type RecordRef } from '../../records/change';
import type { Location } from '../../records/problem';
import { referencesIn } from '../../records/references';
import { Table } from '../../records/table';

/** It may depend only on its record, the catalog and the `input` that is passed with it. */
export type RecordCheck<T, R> = (record: T, at: RecordRef, survey: Survey) => readonly R[];

/** The same for an entity of the scene, which changes also when its parent or the ground moves it. */
export type EntityCheck<R> = (entity: SceneEntity, survey: Survey) => readonly R[];

export interface ReferenceUse {
  readonly refersTo: string;
  readonly target: string;
  readonly at: Location;
}

interface Tally {
  table: Table<unknown>;
  readonly input: unknown;
  readonly byId: Map<string, readonly unknown[]>;
  all: readonly unknown[];
}

const referencesOfRecord: RecordCheck<unknown, ReferenceUse> = (record, at, survey) => {
  const uses: ReferenceUse[] = [];
  for (const part of survey.partsOf(record, at)) {
    for (const { refersTo, target, path, onKey } of referencesIn(
      part.schema,
      part.value,
      part.path,
    )) {
      uses.push({ refersTo, target, at: { table: at.table, id: at.id, path, onKey } });
    }
  }
  return uses;
};

/** What a rule sees of a file and its project. It remembers, so that an edit costs only its records. */
export class Survey implements Scope {
  private readonly tallies = new Map<object, Map<string, Tally>>();
  private readonly parts = new WeakMap<object, readonly Part[]>();
  private resolved?: Scene;

  constructor(
    readonly kind: FileKind,
    readonly catalog: Catalog,
    public doc: Doc,
    public projectContext: ProjectContext,
    /** Relative to the project's root. */
    readonly file: string,
  ) {}

  /** Only a level has one. */
  get scene(): Scene {
    return (this.resolved = resolveScene(this.doc as Level, this.catalog, this.resolved));
  }

  partsOf(record: unknown, at: RecordRef): readonly Part[] {
    if (at.table === ROOT) return partsOf(this, at, record);
    let parts = this.parts.get(record as object);
    if (!parts) this.parts.set(record as object, (parts = partsOf(this, at, record)));
    return parts;
  }

  /** What `check` finds in each record of a table. It must be the same function each time. */
  each<T, R>(name: string, check: RecordCheck<T, R>, input?: unknown): readonly R[] {
    return this.tally(check, name, this.doc[name] as Table<T>, input, (record, id) =>
      check(record, { table: name, id }, this),
    );
  }

  /** The same, for each entity of the scene. */
  eachEntity<R>(check: EntityCheck<R>, input?: unknown): readonly R[] {
    return this.tally(check, 'scene', this.scene.entities, input, (entity) => check(entity, this));
  }

  /** The same, for every record that is not packed. */
  everywhere<R>(check: RecordCheck<unknown, R>): readonly R[] {
    const tables = Object.keys(this.doc).filter(
      (name) => !this.kind.format.sections.get(name)?.packing,
    );
    return ([] as R[]).concat(...tables.map((name) => this.each(name, check)));
  }

  /** Every place that names something else, apart from those in packed records. */
  references(): readonly ReferenceUse[] {
    return this.everywhere(referencesOfRecord);
  }

  private tally<T, R>(
    key: object,
    name: string,
    table: Table<T>,
    input: unknown,
    check: (record: T, id: string) => readonly R[],
  ): readonly R[] {
    if (!this.tallies.has(key)) this.tallies.set(key, new Map());
    const tallies = this.tallies.get(key)!;
    let tally = tallies.get(name);
    if (!tally || tally.input !== input) {
      tallies.set(name, (tally = { table: Table.of(), input, byId: new Map(), all: [] }));
    }
    if (tally.table === table) return tally.all as R[];
    const { byId } = tally;
    const note = (record: T, id: string): void => {
      const found = check(record, id);
      if (found.length > 0) byId.set(id, found);
    };
    if (tally.table.size === 0) table.forEach(note);
    else {
      for (const { id, after } of tally.table.diff(table, Object.is)) {
        byId.delete(id);
        if (after !== undefined) note(after as T, id);
      }
    }
    const all: unknown[] = [];
    byId.forEach((found) => found.forEach((item) => all.push(item)));
    tally.table = table;
    return (tally.all = all) as R[];
  }
}
