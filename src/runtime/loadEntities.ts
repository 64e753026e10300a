import {
  cellsOf,
  damaged,
  numbersIn,
  quaternionAt,
  rowAt,
  setOwn,
  vectorAt,
  type Section,
} from '../core/io/baked';
import type { LoadedEntity } from './loadedTypes';

// A level has tens of thousands of components, and most of their time goes on memory. So each object
// starts as a literal of the columns that every file has, and is filled straight from the file.

type Row = Record<string, unknown>;

const TRANSFORM = ['position', 'quaternion', 'scale'];
const COMPONENT_COLUMNS = ['entityRow', 'componentId', 'type', 'extra', ...TRANSFORM];
const ENTITY_COLUMNS = [
  'id',
  'name',
  'object',
  'parent',
  'parentId',
  'kept',
  'tags',
  'components',
  ...TRANSFORM,
];

function cellsIn({ columns }: Section, name: string): ArrayLike<unknown> {
  const column = columns.get(name);
  if (!column) throw damaged(`the column "${name}" is missing`);
  return cellsOf(column);
}

const transformsIn = (section: Section): Float32Array[] =>
  TRANSFORM.map((name) =>
    numbersIn(section, name, 'f32', (name === 'quaternion' ? 4 : 3) * section.rows),
  );

function addOtherColumns(rows: readonly Row[], section: Section, done: readonly string[]): void {
  for (const [name, column] of section.columns) {
    if (done.includes(name)) continue;
    const cells = cellsOf(column);
    for (let row = 0; row < rows.length; row++) setOwn(rows[row], name, cells[row]);
  }
}

function addComponents(entities: readonly Row[], section: Section): void {
  const { name: type, rows, columns } = section;
  const owners = numbersIn(section, 'entityRow', 'u32', rows);
  const ids = cellsIn(section, 'componentId');
  const [positions, quaternions, scales] = transformsIn(section);
  const components = new Array<Row>(rows);
  for (let row = 0; row < rows; row++) {
    const component = {
      type,
      position: vectorAt(positions, row),
      quaternion: quaternionAt(quaternions, row),
      scale: vectorAt(scales, row),
    };
    components[row] = component;
    setOwn(rowAt(entities, owners[row]).components as Row, ids[row] as string, component);
  }
  addOtherColumns(components, section, COMPONENT_COLUMNS);
  if (!columns.has('extra')) return;
  const extras = cellsIn(section, 'extra');
  components.forEach((component, row) => {
    for (const [name, value] of Object.entries(extras[row] ?? {}))
      if (!Object.hasOwn(component, name)) setOwn(component, name, value);
  });
}

/** The rows of `entities`, each with its components, and with ids in place of rows. */
export function loadEntities(
  section: Section | undefined,
  components: readonly Section[],
): LoadedEntity[] {
  if (!section) return [];
  const [ids, names, objects, parents, tags] = ['id', 'name', 'object', 'parent', 'tags'].map(
    (name) => cellsIn(section, name),
  );
  const [positions, quaternions, scales] = transformsIn(section);
  const idAt = (row: unknown): unknown => (row === -1 ? undefined : rowAt(ids as unknown[], row));
  // Over the live link, a parent may have no row.
  const parentIds = section.columns.get('parentId')?.values;
  const entities = new Array<Row>(section.rows);
  for (let row = 0; row < entities.length; row++) {
    entities[row] = {
      id: ids[row],
      name: names[row],
      object: objects[row],
      parent: parentIds?.[row] || idAt(parents[row]),
      tags: tags[row],
      position: vectorAt(positions, row),
      quaternion: quaternionAt(quaternions, row),
      scale: vectorAt(scales, row),
      components: {},
    };
  }
  addOtherColumns(entities, section, ENTITY_COLUMNS);
  if (section.columns.has('instance')) {
    for (const entity of entities) {
      entity.instance = idAt(entity.instance);
      entity.prefab ||= undefined;
    }
  }
  for (const each of components) addComponents(entities, each);
  return entities as unknown as LoadedEntity[];
}
