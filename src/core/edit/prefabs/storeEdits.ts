import { instanceOfIdPath, isIdPath, isPieceId, rootOfIdPath } from '../../base/ids';
import { relativeTo, roundVec3 } from '../../base/math/transform';
import { withOverride } from '../../model/catalog/overrides';
import { Entity, type Override } from '../../model/components/entity';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { own, sameValue } from '../../records/json';
import { Table } from '../../records/table';
import { liftedByGround, worldTransform } from '../../scene/entities/placement';
import type { Scene } from '../../scene/level/scene';
import { contentsOf, type Contents } from '../../scene/prefabs/contents';
import { editedOverride } from '../../scene/prefabs/overridesBetween';
import { ruleOfCell } from '../../scene/scatter/ruleCells';
import { underParent } from '../things/entityThings';

/** A root that follows the ground, with its position as its prefab would store it. */
function unlifted(scene: Scene, edited: Level, path: string): Entity {
  const part = edited.entities.get(path)!;
  const { anchors } = scene.expansion.instances.get(rootOfIdPath(path))!.placement ?? {};
  const anchor = anchors?.has(path) && anchors.get(part.parent!);
  if (!anchor) return part;
  const above = liftedByGround(edited, worldTransform(edited, path), -1);
  return { ...part, position: roundVec3(relativeTo(anchor, above).position) };
}

/**
 * Turns an edit of the scene's expanded level into an edit of the stored one. Changes to an
 * instance's entities become its overrides. Edits to the graph nodes and doodads in an instance,
 * and to the pieces of rows and bridges, are dropped, since they cannot be overridden.
 */
export function storeEdits(scene: Scene, edited: Level): Level {
  const { level, catalog, expansion } = scene;
  const { stored, instances } = expansion;
  if (level === stored) return edited;
  const ownEdits = <T>(of: (each: Level) => Table<T>): Table<T> =>
    of(stored).with(
      of(level)
        .diff(of(edited))
        .filter(({ id }) => !isIdPath(id) && !isPieceId(id) && ruleOfCell(id) === undefined)
        .map(({ id, after }) => [id, after]),
    );
  let result: Level = {
    ...edited,
    entities: ownEdits(({ entities }) => entities),
    graphNodes: ownEdits(({ graphNodes }) => graphNodes),
    doodads: ownEdits(({ doodads }) => doodads),
  };

  const bases = new Map<string, Contents>();
  for (const { id: path, before, after } of level.entities.diff(edited.entities)) {
    if (isPieceId(path)) continue;
    const id = rootOfIdPath(path);
    const [instance, record] = [instances.get(id), result.entities.get(id)];
    if (id === path || !before || !instance || record?.prefab !== instance.record.prefab) continue;
    const key = path.slice(id.length + 1);
    let override: Override | null = null;
    if (after) {
      if (!bases.has(id)) bases.set(id, contentsOf(catalog, id, { prefab: record!.prefab }));
      // A part cannot do without a parent, so one that is detached goes under its instance.
      const owner = after.parent ?? instanceOfIdPath(path);
      const isMoved = after.parent !== undefined && !sameValue(before.position, after.position);
      const [was, now] = isMoved
        ? [instance.contents.entities.get(path)!, unlifted(scene, edited, path)]
        : [before, { ...underParent(edited, path, owner), anchor: before.anchor }];
      const base = bases.get(id)!.entities.get(path)!;
      override = editedOverride(catalog, own(record!.overrides, key) ?? {}, base, was, now);
    } else if (isIdPath(before.parent!) && !edited.entities.has(before.parent!)) {
      // It goes with its parent.
      continue;
    }
    result = withEntities(result, [[id, withOverride(record!, key, override)]]);
  }
  return result;
}
