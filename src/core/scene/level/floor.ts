import { compose } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import {
  componentsOfType,
  inheritedComponents,
  resolveComponents,
} from '../../model/catalog/resolveComponents';
import { playerStart } from '../../model/components/builtIn/playerStart';
import type { Entity } from '../../model/components/entity';
import { gridOf } from '../../model/heightfield/grid';
import { settingsOf, type Level } from '../../model/level/level';
import { TableIndex } from '../../records/tableIndex';
import { worldTransform } from '../entities/placement';

const OWN_START = '';

const hasStart = (components: Entity['components']): boolean =>
  Object.values(components ?? {}).some((component) => component?.type === playerStart.type);

/** By their Object, or by having a start of their own. The view asks after every edit. */
const bySource = new TableIndex<Entity>(({ object, components }) =>
  hasStart(components) ? [OWN_START] : object ? [object.toLowerCase()] : [],
);

/**
 * The height of the endless floor: 0, or that of the lowest player start if it is lower.
 * A level with terrain has none, and nor has one whose settings turn it off.
 */
export function floorHeight(level: Level, catalog: Catalog): number | undefined {
  if (gridOf(level) || !settingsOf(level).floor) return undefined;
  const objects = catalog.definitions
    .map(({ name }) => name.toLowerCase())
    .filter((object) => hasStart(inheritedComponents(catalog, { object })));
  let height = 0;
  for (const id of [OWN_START, ...objects].flatMap((key) => [
    ...bySource.find(level.entities, key),
  ])) {
    const components = resolveComponents(catalog, level.entities.get(id)!);
    for (const { transform } of componentsOfType(components, playerStart))
      height = Math.min(height, compose(worldTransform(level, id), transform).position[1]);
  }
  return height;
}
