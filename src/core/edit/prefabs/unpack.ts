import { InputError } from '../../base/errors';
import { instanceOfIdPath, newId, rootOfIdPath } from '../../base/ids';
import { withTransform } from '../../base/math/transform';
import { Entity } from '../../model/components/entity';
import { nameOf, withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { linksOfRecord } from '../../model/level/levelReferences';
import { applyEdits, type Edit } from '../../records/change';
import { withValueAt } from '../../records/json';
import { Table } from '../../records/table';
import { withDoodadsAdded } from '../../scene/doodads/doodads';
import { withNodes } from '../../scene/graphs/graphs';
import type { Scene } from '../../scene/level/scene';
import { nestedOverrides } from '../../scene/prefabs/overridesBetween';
import { layerOfThing } from '../layers/membership';
import { entityThing } from '../things/entityThings';

/**
 * Gives an instance's entities, graphs and doodads to the stored level. The instance stays as their
 * group, apart from the roots that follow the ground. An instance nested in it stays one.
 */
export function unpackInstance(
  scene: Scene,
  id: string,
): { level: Level; ids: ReadonlyMap<string, string> } {
  const { level, catalog } = scene;
  const { stored, instances } = scene.expansion;
  const { record, contents, placement } = instances.get(id)!;
  const [frame] = contents.frames;
  if (!frame)
    throw new InputError(
      `The prefab "${record.prefab}" is missing or broken, so it cannot be unpacked.`,
    );

  const isOwn = (path: string): boolean => instanceOfIdPath(path) === id;
  const freeIds = (table: Table<unknown>, paths: Iterable<string>): Map<string, string> =>
    new Map(
      [...paths].filter(isOwn).map((path) => {
        const key = path.slice(id.length + 1);
        return [path, table.has(key) ? newId() : key];
      }),
    );
  const ids = freeIds(stored.entities, contents.entities.keys());
  const nodeIds = freeIds(
    stored.graphNodes,
    frame.graphNodes.map(([path]) => path),
  );

  const editorLayer = layerOfThing(level, entityThing(id));
  const entities = [...ids].map(([path, own]): [string, Entity] => {
    const part = {
      ...level.entities.get(path)!,
      overrides: nestedOverrides(catalog, contents, path),
    };
    const anchor = placement?.anchors.get(path);
    return [
      own,
      anchor
        ? withTransform({ ...part, parent: undefined, editorLayer }, anchor)
        : { ...part, anchor: undefined },
    ];
  });
  const { prefab, overrides, ...group } = record;
  let result = withEntities(stored, [[id, { ...group, name: nameOf(stored, id) }], ...entities]);
  result = withNodes(
    result,
    [...nodeIds].map(([path, own]) => [own, { ...level.graphNodes.get(path), editorLayer }]),
  );
  result = withDoodadsAdded(result, placement?.doodads.slice(0, frame.doodads.length) ?? []);

  const scope = `${id}/`;
  const edits: Edit[] = [];
  for (const table of ['entities', 'graphNodes'] as const) {
    for (const [key, before] of result[table]) {
      let after = before;
      for (const { refersTo, path, target } of linksOfRecord(catalog, table, before).reverse()) {
        if (!target.startsWith(scope)) continue;
        const head = scope + rootOfIdPath(target.slice(scope.length));
        const own = (refersTo === 'graphNodes' && head === target ? nodeIds : ids).get(head);
        after = withValueAt(after, path, own && own + target.slice(head.length));
      }
      if (after !== before) edits.push({ table, id: key, after });
    }
  }
  return { level: applyEdits(result, edits), ids };
}
