import {
  componentTransform,
  componentTypes,
  resolveComponents,
} from '../../model/catalog/resolveComponents';
import { nameOf } from '../../model/level/entities';
import { worldTransform } from '../../scene/entities/placement';
import type { Level } from '../../model/level/level';
import type { Transform } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { compareText } from '../../base/text';
import { aimed, AIMED_TYPES, type Axes } from '../exporting/axes';
import { jsons, numbers, section, texts, transformColumns, type Section } from './section';
import { withVariables } from './variableColumns';

interface ComponentRow {
  readonly entityRow: number;
  readonly id: string;
  readonly transform: Transform;
  readonly variables: Record<string, unknown>;
}

function componentSection(
  catalog: Catalog,
  axes: Axes,
  type: string,
  rows: ComponentRow[],
): Section {
  const aim = AIMED_TYPES.includes(type) && axes.aim;
  const transforms = rows.map(({ transform }) => (aim ? aimed(transform, aim) : transform));
  const columns = {
    entityRow: numbers(
      'u32',
      rows.map(({ entityRow }) => entityRow),
    ),
    componentId: texts(rows.map(({ id }) => id)),
    ...transformColumns(axes, transforms),
  };
  const fields = componentTypes(catalog.config).get(type)?.fields;
  const variables = rows.map(({ variables }) => variables);
  return section('components', type, withVariables(axes, columns, fields, variables));
}

/** The entities in world space, and a section for each type of component that they have or inherit. */
export function entitySections(level: Level, catalog: Catalog, axes: Axes): Section[] {
  const entities = level.entities.sorted();
  const ids = entities.map(([id]) => id);
  const rowOf = new Map<string | undefined, number>(ids.map((id, row) => [id, row]));
  const byType = new Map<string, ComponentRow[]>();
  entities.forEach(([, entity], entityRow) => {
    const components = resolveComponents(catalog, entity);
    for (const id of Object.keys(components).sort(compareText)) {
      const { type = '', parent, position, rotation, scale, ...variables } = components[id];
      const transform = componentTransform(components, id);
      if (!byType.has(type)) byType.set(type, []);
      byType.get(type)!.push({ entityRow, id, transform, variables });
    }
  });
  return [
    section('entities', '', {
      id: texts(ids),
      name: texts(ids.map((id) => nameOf(level, id))),
      object: texts(entities.map(([, { object = '' }]) => object)),
      parent: numbers(
        'i32',
        entities.map(([, { parent }]) => rowOf.get(parent) ?? -1),
      ),
      tags: jsons(entities.map(([, { tags = [] }]) => tags)),
      ...transformColumns(
        axes,
        ids.map((id) => worldTransform(level, id)),
      ),
    }),
    ...[...byType.keys()]
      .sort(compareText)
      .map((type) => componentSection(catalog, axes, type, byType.get(type)!)),
  ];
}
