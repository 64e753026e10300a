import { newIdLike, rootOfIdPath } from '../../base/ids';
import { foldName } from '../../base/paths';
import { compareText } from '../../base/text';
import type { Catalog } from '../../model/catalog/catalog';
import { EditorLayer } from '../../model/level/editorLayers';
import { childrenOf, withDescendants, withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { retarget } from '../../model/level/levelReferences';
import { withoutDefaults } from '../../records/schema';
import { sourceOfId } from '../../scene/entities/source';
import { graphsHolding, withNodes } from '../../scene/graphs/graphs';
import { doodadIds, findDoodad } from '../things/doodadThings';
import { entityIds } from '../things/entityThings';
import { nodeIds } from '../things/graphNodeThings';
import { withNotes } from '../things/noteThings';
import { idsIn, type Thing } from '../things/things';
import { layerName, layersByName } from './membership';

export const withLayer = (level: Level, id: string, layer: EditorLayer): Level => ({
  ...level,
  editorLayers: level.editorLayers.set(id, withoutDefaults(EditorLayer, layer)),
});

export function withNewLayer(level: Level): { level: Level; id: string } {
  const taken = new Set(layersByName(level).map((id) => layerName(level, id)));
  let number = 1;
  while (taken.has(`Layer ${number}`)) number++;
  const id = newIdLike('layer');
  return { level: withLayer(level, id, { name: `Layer ${number}` }), id };
}

/** What was in it stays in the level. */
export const withoutLayer = (level: Level, id: string, catalog: Catalog): Level =>
  retarget(
    { ...level, editorLayers: level.editorLayers.set(id, undefined) },
    catalog,
    'editorLayers',
    new Map([[id, undefined]]),
  );

function withKindsInLayer(level: Level, kinds: readonly string[], layer?: string): Level {
  const moved = new Set(kinds.map(foldName));
  return [...level.editorLayers].reduce((draft, [id, { doodads = [], ...rest }]) => {
    const kept = doodads.filter((kind) => !moved.has(foldName(kind)));
    const added = id === layer ? kinds : [];
    return kept.length === doodads.length && added.length === 0
      ? draft
      : withLayer(draft, id, { ...rest, doodads: [...kept, ...added].sort(compareText) });
  }, level);
}

/**
 * Moves things to a layer, or out of theirs. A node takes its whole graph, a doodad all of its kind,
 * an entity its children, and a part of a prefab its instance.
 */
export function moveToLayer(level: Level, things: readonly Thing[], editorLayer?: string): Level {
  const sources = nodeIds(things).map((id) =>
    rootOfIdPath(id) === id ? { table: 'graphNodes', id } : sourceOfId(id),
  );
  const idsOf = (table: string): string[] =>
    sources.flatMap((source) => (source.table === table ? source.id : []));
  const roots = new Set([...entityIds(things).map(rootOfIdPath), ...idsOf('entities')]);
  const below = withDescendants(
    level,
    [...roots].flatMap((id) => childrenOf(level, id)),
  );
  // Only the topmost name the layer, so a child that is added later is in it too.
  const entities = [...new Set([...roots, ...below])].flatMap((id) => {
    const entity = level.entities.get(id)!;
    const own = below.has(id) ? undefined : editorLayer;
    return entity.editorLayer === own ? [] : [[id, { ...entity, editorLayer: own }] as const];
  });
  const nodes = graphsHolding(level, idsOf('graphNodes'))
    .flatMap((graph) => graph.nodes)
    .map((id) => [id, { ...level.graphNodes.get(id), editorLayer }] as const);
  const notes = idsIn(things, 'pinnedNotes').map(
    (id) => [id, { ...level.pinnedNotes.get(id), editorLayer }] as const,
  );
  const kinds = new Set(doodadIds(things).map((id) => findDoodad(level, id)!.kind));
  return withKindsInLayer(
    withNotes(withNodes(withEntities(level, entities), nodes), notes),
    [...kinds],
    editorLayer,
  );
}
