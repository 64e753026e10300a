import { cellsOf, rowAt, rowsOf, setOwn, type Section } from '../core/io/baked';
import type { LoadedEntity } from './loadedTypes';

// A level has tens of thousands of components, so each object is made once and then filled in.

type Row = Record<string, unknown>;

function addComponents(entities: readonly Row[], section: Section): void {
  const { name: type, columns } = section;
  const [owners, ids, extras] = ['entityRow', 'componentId', 'extra'].map((name) => {
    const column = columns.get(name);
    return column ? cellsOf(column) : [];
  });
  const components = rowsOf(section, { without: ['entityRow', 'componentId', 'extra'] });
  for (let row = 0; row < components.length; row++) {
    const component = components[row];
    component.type = type;
    if (extras.length > 0) {
      for (const [name, value] of Object.entries(extras[row] ?? {}))
        if (!Object.hasOwn(component, name)) setOwn(component, name, value);
    }
    setOwn(rowAt(entities, owners[row]).components as Row, ids[row] as string, component);
  }
}

/** The rows of `entities`, each with its components, and with ids in place of rows. */
export function loadEntities(
  section: Section | undefined,
  components: readonly Section[],
): LoadedEntity[] {
  const entities = rowsOf(section, { without: ['parentId'] });
  const idAt = (row: unknown): unknown => (row === -1 ? undefined : rowAt(entities, row).id);
  // Over the live link, a parent may have no row.
  const parentIds = section?.columns.get('parentId')?.values;
  entities.forEach((entity, row) => {
    entity.parent = parentIds?.[row] || idAt(entity.parent);
    if (entity.instance !== undefined) {
      entity.instance = idAt(entity.instance);
      entity.prefab ||= undefined;
    }
    entity.components = {};
  });
  for (const each of components) addComponents(entities, each);
  return entities as unknown as LoadedEntity[];
}
