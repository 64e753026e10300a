import { componentTypes } from '../../model/catalog/resolveComponents';
import type { Catalog } from '../../model/catalog/catalog';
import { compareText } from '../../base/text';
import type { SceneComponent } from '../../scene/entities/archetype';
import type { SceneEntity } from '../../scene/entities/sceneEntity';
import type { Scene } from '../../scene/level/scene';
import { aimed, AIMED_TYPES, type Axes } from '../exporting/axes';
import { jsons, numbers, section, texts, transformColumns, type Section } from './section';
import { solidSections } from './solidSections';
import { variableSections } from './variableColumns';

interface ComponentRow {
  readonly component: SceneComponent;
  readonly entityRow: number;
}

function componentSections(
  catalog: Catalog,
  axes: Axes,
  type: string,
  rows: ComponentRow[],
): Section[] {
  const aim = AIMED_TYPES.includes(type) && axes.aim;
  const transforms = rows.map(({ component: { transform } }) =>
    aim ? aimed(transform, aim) : transform,
  );
  const columns = {
    entityRow: numbers(
      'u32',
      rows.map(({ entityRow }) => entityRow),
    ),
    componentId: texts(rows.map(({ component }) => component.id)),
    ...transformColumns(axes, transforms),
  };
  const known = componentTypes(catalog.config).get(type)?.fields;
  const records = rows.map(({ component }) => component.variables);
  return variableSections(axes, { kind: 'components', name: type }, columns, known, records);
}

/**
 * The entities in world space, a section for each type of component that they have, and their solids.
 * `isKept` says whose components a linked game has already.
 */
export function entitySections(
  scene: Scene,
  axes: Axes,
  chosen = scene.entities,
  isKept?: (entity: SceneEntity) => boolean,
): Section[] {
  const entities = chosen.sorted().map(([, entity]) => entity);
  const rowOf = new Map<string | undefined, number>(entities.map(({ id }, row) => [id, row]));
  const byType = new Map<string, ComponentRow[]>();
  const kept = isKept && entities.map(isKept);
  entities.forEach(({ archetype }, entityRow) => {
    if (kept?.[entityRow]) return;
    for (const component of archetype.components) {
      if (!byType.has(component.type)) byType.set(component.type, []);
      byType.get(component.type)!.push({ component, entityRow });
    }
  });
  return [
    section('entities', '', {
      id: texts(entities.map(({ id }) => id)),
      name: texts(entities.map(({ name }) => name)),
      object: texts(entities.map(({ record }) => record.object ?? '')),
      parent: numbers(
        'i32',
        entities.map(({ parent }) => rowOf.get(parent) ?? -1),
      ),
      tags: jsons(entities.map(({ record }) => record.tags ?? [])),
      ...(scene.expansion.instances.size > 0 && {
        instance: numbers(
          'i32',
          entities.map(({ instance }) => rowOf.get(instance) ?? -1),
        ),
        prefab: texts(entities.map(({ record }) => record.prefab ?? '')),
      }),
      ...(kept && { kept: numbers('u8', kept.map(Number)) }),
      ...transformColumns(
        axes,
        entities.map(({ world }) => world),
      ),
    }),
    ...[...byType.keys()]
      .sort(compareText)
      .flatMap((type) => componentSections(scene.catalog, axes, type, byType.get(type)!)),
    ...solidSections(scene, axes, chosen),
  ];
}
