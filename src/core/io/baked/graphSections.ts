import type { Graph } from '../../scene/graphs/graphs';
import { graphKinds } from '../../model/graphs/kinds';
import type { Scene } from '../../scene/level/scene';
import { placedNodes } from '../../scene/links/sceneGraph';
import { wallSegments } from '../../scene/links/walls';
import type { Level } from '../../model/level/level';
import { compareText } from '../../base/text';
import { pointIn, type Axes } from '../exporting/axes';
import { numbers, section, texts, transformColumns, type Section } from './section';
import { variableSections } from './variableColumns';

function sectionsOfKind({ level, catalog }: Scene, axes: Axes, graphs: Graph[]): Section[] {
  const [{ kind }] = graphs;
  const nodes = graphs.flatMap((graph) => placedNodes(level, catalog, graph));
  const ids = nodes.map(({ id }) => id);
  const fields = graphKinds(catalog.config).get(kind)?.fields;
  const records = nodes.map(({ properties }) => properties);
  const columns = {
    nodeId: texts(ids),
    graphIndex: numbers(
      'u32',
      graphs.flatMap(({ nodes }, index) => nodes.map(() => index)),
    ),
    ...transformColumns(
      axes,
      nodes.map(({ world }) => world),
    ),
  };
  const rowOf = new Map(ids.map((id, row) => [id, row]));
  const links = graphs.flatMap(({ links }) => links);
  const [from, to] = [0, 1].map((end) =>
    numbers(
      'u32',
      links.map((link) => rowOf.get(link[end])!),
    ),
  );
  return [
    ...variableSections(axes, { kind: 'nodes', name: kind }, columns, fields, records),
    section('links', kind, { from, to }),
  ];
}

function wallSection(level: Level, axes: Axes): Section {
  const walls = wallSegments(level);
  const [from, to] = (['from', 'to'] as const).map((end) =>
    numbers(
      'f32',
      walls.flatMap((wall) => pointIn(axes, wall[end])),
      3,
    ),
  );
  const [height, thickness] = (['height', 'thickness'] as const).map((size) =>
    numbers(
      'f32',
      walls.map((wall) => wall[size] * axes.unitsPerMetre),
    ),
  );
  const color = texts(walls.map(({ color }) => color));
  return section('walls', '', { from, to, height, thickness, color });
}

/** The nodes and links of each kind of graph in world space, and the pieces that walls are built of. */
export function graphSections(scene: Scene, axes: Axes): Section[] {
  const { level, graphs } = scene;
  const kinds = [...new Set(graphs.map(({ kind }) => kind))].sort(compareText);
  return [
    ...kinds.flatMap((kind) =>
      sectionsOfKind(
        scene,
        axes,
        graphs.filter((graph) => graph.kind === kind),
      ),
    ),
    wallSection(level, axes),
  ];
}
