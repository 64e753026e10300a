import { cellsOf, damaged, rowAt, setOwn, type Section } from '../core/io/baked';
import type { LoadedEntity } from './loadedTypes';

// A level has tens of thousands of components. Each object starts as a literal of the columns that
// every file has, so that fewer of its fields are set by name.

type Row = Record<string, unknown>;

const TRANSFORM = ['position', 'quaternion', 'scale'];
const COMPONENT_COLUMNS = ['entityRow', 'componentId', ...TRANSFORM];
const ENTITY_COLUMNS = ['id', 'name', 'object', 'parent', 'tags', ...TRANSFORM];

function cellsIn({ columns }: Section, name: string): readonly unknown[] {
  const column = columns.get(name);
  if (!column) throw damaged(`the column "${name}" is missing`);
  return cellsOf(column);
}

function addOtherColumns(rows: readonly Row[], section: Section, done: readonly string[]): void {
  for (const [name, column] of section.columns) {
    if (done.includes(name)) continue;
    const cells = cellsOf(column);
    for (let row = 0; row < rows.length; row++) setOwn(rows[row], name, cells[row]);
  }
}

function addComponents(entities: readonly Row[], section: Section): void {
  const { name: type, columns } = section;
  const [owners, ids, positions, quaternions, scales] = COMPONENT_COLUMNS.map((name) =>
    cellsIn(section, name),
  );
  const components = new Array<Row>(section.rows);
  for (let row = 0; row < components.length; row++) {
    const component = {
      type,
      position: positions[row],
      quaternion: quaternions[row],
      scale: scales[row],
    };
    components[row] = component;
    setOwn(rowAt(entities, owners[row]).components as Row, ids[row] as string, component);
  }
  addOtherColumns(components, section, [...COMPONENT_COLUMNS, 'type', 'extra']);
  if (!columns.has('extra')) return;
  cellsIn(section, 'extra').forEach((extra, row) => {
    for (const [name, value] of Object.entries(extra ?? {}))
      if (!Object.hasOwn(components[row], name)) setOwn(components[row], name, value);
  });
}

/** The rows of `entities`, each with its components, and with ids in place of rows. */
export function loadEntities(
  section: Section | undefined,
  components: readonly Section[],
): LoadedEntity[] {
  if (!section) return [];
  const [ids, names, objects, parents, tags, positions, quaternions, scales] = ENTITY_COLUMNS.map(
    (name) => cellsIn(section, name),
  );
  const idAt = (row: unknown): unknown => (row === -1 ? undefined : rowAt(ids, row));
  // Over the live link, a parent may have no row.
  const parentIds = section.columns.get('parentId')?.values;
  const entities = ids.map((id, row): Row => ({
    id,
    name: names[row],
    object: objects[row],
    parent: parentIds?.[row] || idAt(parents[row]),
    tags: tags[row],
    position: positions[row],
    quaternion: quaternions[row],
    scale: scales[row],
    components: {},
  }));
  addOtherColumns(entities, section, [...ENTITY_COLUMNS, 'parentId', 'components']);
  if (section.columns.has('instance')) {
    for (const entity of entities) {
      entity.instance = idAt(entity.instance);
      entity.prefab ||= undefined;
    }
  }
  for (const each of components) addComponents(entities, each);
  return entities as unknown as LoadedEntity[];
}
