import { memoized } from '../../base/memo';
import type { Level } from '../../model/level/level';
import { SceneEntity } from '../../scene/entities/sceneEntity';
import { resolveScene, type Scene } from '../../scene/level/scene';
import type { FileKind } from '../context/fileKinds';
import { partsOf, type Part, type Scope } from '../context/parts';
import type { ProjectContext } from '../context/projectContext';
import type { Catalog } from '../../model/catalog/catalog';
import type { Doc, RecordRef } from '../../records/change';
import type { Location } from '../../records/problem';
import { forReferences } from '../../records/references';
import { hasUnknownKey, walkSchema, type SchemaVisitor } from '../../records/schema';
import { schemaProblems } from '../../records/validate';
import { Table } from '../../records/table';
import { findByComponent, type ComponentTest } from './findByComponent';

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

/** A record with a key or a value that its schemas do not allow. It is the same object until that record changes. */
export interface Misfit {
  readonly at: RecordRef;
  readonly parts: readonly Part[];
  readonly survey: Survey;
}

/** Three rules need each record split and walked, which is done once for all of them. */
const walkRecord: RecordCheck<unknown, ReferenceUse | Misfit> = (record, at, survey) => {
  const found: (ReferenceUse | Misfit)[] = [];
  const parts = partsOf(survey, at, record);
  let fits = parts.length > 0;
  const visit: SchemaVisitor = (schema, value, path) => {
    forReferences(schema, value, path, ({ refersTo, target, path, onKey }) =>
      found.push({ refersTo, target, at: { table: at.table, id: at.id, path, onKey } }),
    );
    fits &&= !hasUnknownKey(schema, value);
  };
  for (const { schema, value, path, isTyped } of parts) {
    walkSchema(schema, value, visit, path);
    fits &&= !isTyped || schemaProblems(schema, value, at.id).length === 0;
  }
  if (!fits) found.push({ at, parts, survey });
  return found;
};

const listingFor = memoized((_: ComponentTest): EntityCheck<SceneEntity> => (entity) => [entity]);

/** What a rule sees of a file and its project. It remembers, so that an edit costs only its records. */
export class Survey implements Scope {
  private readonly tallies = new Map<object, Map<string, Tally>>();
  private walked?: { doc: Doc; references: ReferenceUse[]; misfits: Misfit[] };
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

  /** The same, for those with a component that passes a test, of their own or of their Object. */
  eachEntityWith<R>(test: ComponentTest, check: EntityCheck<R>): readonly R[] {
    const { scene } = this;
    return this.tally(
      check,
      'scene',
      scene.entities,
      undefined,
      (entity) => (entity.archetype.mayHave(test) ? check(entity, this) : []),
      (note) => findByComponent(scene, test).forEach((entity) => note(entity, entity.id)),
    );
  }

  /** Those entities themselves. It must be the same test each time. */
  entitiesWith(test: ComponentTest): readonly SceneEntity[] {
    return this.eachEntityWith(test, listingFor(test));
  }

  /** As `each`, for every record that is not packed. */
  everywhere<R>(check: RecordCheck<unknown, R>): readonly R[] {
    const tables = Object.keys(this.doc).filter(
      (name) => !this.kind.format.sections.get(name)?.packing,
    );
    return ([] as R[]).concat(...tables.map((name) => this.each(name, check)));
  }

  /** Every place that names something else, apart from those in packed records. */
  references(): readonly ReferenceUse[] {
    return this.walk().references;
  }

  misfits(): readonly Misfit[] {
    return this.walk().misfits;
  }

  private walk(): NonNullable<Survey['walked']> {
    if (this.walked?.doc === this.doc) return this.walked;
    const [references, misfits]: [ReferenceUse[], Misfit[]] = [[], []];
    for (const found of this.everywhere(walkRecord)) {
      if ('refersTo' in found) references.push(found);
      else misfits.push(found);
    }
    return (this.walked = { doc: this.doc, references, misfits });
  }

  private tally<T, R>(
    key: object,
    name: string,
    table: Table<T>,
    input: unknown,
    check: (record: T, id: string) => readonly R[],
    firstPass: Table<T>['forEach'] = (note) => table.forEach(note),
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
    if (tally.table.size === 0) firstPass(note);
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
