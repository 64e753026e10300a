import { Box3, Matrix4, Sphere, Vector3 } from 'three';
import { compose, matrixOf, memoized, type Transform } from '../../../src/core/base';
import { noteTransform } from '../../../src/core/edit/things';
import type { Comparison, DiffEntry } from '../../../src/core/review/diff';
import type { Doodad, DoodadCell } from '../../../src/core/model/doodads';
import { cellChange, type CellChange } from '../../../src/core/review/merge';
import { doodadTransform } from '../../../src/core/scene/doodads';
import type { SceneEntity } from '../../../src/core/scene/entities';
import { graphsHolding } from '../../../src/core/scene/graphs';
import { resolveScene, type Scene } from '../../../src/core/scene/level';
import { nodeTransform } from '../../../src/core/scene/links';
import { withDescendants, type Level } from '../../../src/core/model/level';
import { sameValue } from '../../../src/core/records';
import { groundHeight } from '../../../src/core/scene/terrain';
import type { Highlight } from '../../review/stage';
import type { Model } from '../../../src/three/models/model';
import type { Models } from '../../../src/three/models/models';

export type Version = Highlight<Level>['shown'];
export const VERSIONS: readonly Version[] = ['before', 'after'];

/** A model that stands somewhere in one of the two versions. */
export interface Figure {
  readonly model: Model;
  readonly transform: Transform;
}

const scenesOf = memoized(
  ({ before, after, catalog }: Comparison<Level>): Record<Version, Scene> => {
    const first = resolveScene(before, catalog);
    return { before: first, after: resolveScene(after, catalog, first) };
  },
);

function entityFigures(models: Models, { world, archetype }: SceneEntity): Figure[] {
  const visuals = archetype.visuals('editor');
  if (visuals.length === 0) return [{ model: models.marker, transform: world }];
  return visuals.flatMap((visual) => {
    const model = models.get(visual);
    return model ? { model, transform: compose(world, visual.transform) } : [];
  });
}

function doodadFigures(models: Models, level: Level, doodad: Doodad): Figure[] {
  const model = models.get({ source: 'doodad', name: doodad.kind });
  return model ? [{ model, transform: doodadTransform(level, doodad) }] : [];
}

/** The pieces of an entry's rows and bridges that the other version lacks, or has elsewhere. */
function pieceFigures(
  models: Models,
  scenes: Record<Version, Scene>,
  version: Version,
  { ids }: DiffEntry,
): Figure[] {
  const { level, entities, pieces } = scenes[version];
  const other = scenes[version === 'after' ? 'before' : 'after'].level;
  const graphs = [level, other].flatMap((each) => graphsHolding(each, ids));
  return [...new Set(graphs.flatMap(({ nodes }) => nodes))]
    .flatMap((node) => pieces.records.get(node) ?? [])
    .flatMap((records) => [
      ...[...records.entities]
        .filter(([id, record]) => !sameValue(record, other.entities.get(id)))
        .flatMap(([id]) => entityFigures(models, entities.get(id)!)),
      ...[...records.doodads]
        .filter(([id, cell]) => !sameValue(cell, other.doodads.get(id)))
        .flatMap(([, cell]) => [...cell].flatMap((doodad) => doodadFigures(models, level, doodad))),
    ]);
}

/** What there is to see of an entry in one version. */
export function figuresOf(
  models: Models,
  { comparison }: Highlight<Level>,
  entry: DiffEntry,
  version: Version,
): Figure[] {
  const scenes = scenesOf(comparison);
  const { level, entities } = scenes[version];
  const changeFigures = ({ added, removed }: CellChange): Figure[] =>
    (version === 'after' ? added : removed).flatMap((doodad) =>
      doodadFigures(models, level, doodad),
    );
  switch (entry.table) {
    case 'entities':
      return entitiesOf(scenes, level, entry).flatMap((id) =>
        entityFigures(models, entities.get(id)!),
      );
    case 'graphNodes':
      return entry.ids
        .filter((id) => level.graphNodes.has(id))
        .map((id) => ({
          model: models.marker,
          transform: { ...nodeTransform(level, id), scale: [2, 2, 2] } as Transform,
        }))
        .concat(pieceFigures(models, scenes, version, entry));
    case 'pinnedNotes':
      return entry.ids
        .filter((id) => level.pinnedNotes.has(id))
        .map((id) => ({
          model: models.marker,
          transform: { ...noteTransform(level, id), scale: [2, 2, 2] } as Transform,
        }));
    case 'doodads':
      return entry
        .edits()
        .flatMap(({ before, after }) =>
          changeFigures(cellChange(before as DoodadCell, after as DoodadCell)),
        );
    default:
      return entry.grown ? changeFigures(entry.grown()) : [];
  }
}

/** Children are no change of their own when their parent moves, but they are what is seen to move. */
function entitiesOf(
  { before, after }: Record<Version, Scene>,
  level: Level,
  { verb, ids }: DiffEntry,
): string[] {
  const present = ids.filter((id) => level.entities.has(id));
  const moved =
    verb === 'changed' &&
    !sameValue(before.entities.get(ids[0])?.world, after.entities.get(ids[0])?.world);
  return moved ? [...withDescendants(level, present)] : present;
}

export function boundsOf(figures: readonly Figure[]): Box3 {
  const [bounds, box, matrix] = [new Box3(), new Box3(), new Matrix4()];
  for (const { model, transform } of figures)
    bounds.union(box.copy(model.box).applyMatrix4(matrix.fromArray(matrixOf(transform))));
  return bounds;
}

/** Around all that is highlighted, in both versions. Empty for a change that has no place. */
export function sphereAround(models: Models, highlight: Highlight<Level>): Sphere {
  const level = highlight.comparison[highlight.shown];
  const sphere = new Sphere();
  for (const entry of highlight.entries) {
    const bounds = boundsOf(
      VERSIONS.flatMap((version) => figuresOf(models, highlight, entry, version)),
    );
    const { centre, radius } = (entry.facts ?? {}) as {
      centre?: [number, number];
      radius?: number;
    };
    if (!bounds.isEmpty()) sphere.union(bounds.getBoundingSphere(new Sphere()));
    else if (centre)
      sphere.union(
        new Sphere(new Vector3(centre[0], groundHeight(level, ...centre), centre[1]), radius),
      );
  }
  return sphere;
}
