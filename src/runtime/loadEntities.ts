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

function otherColumns(
  section: Section,
  done: readonly string[],
): [names: string[], cells: ArrayLike<unknown>[]] {
  const names = [...section.columns.keys()].filter((name) => !done.includes(name));
  return [names, names.map((name) => cellsIn(section, name))];
}

function addExtra(component: Row, extra: unknown): void {
  for (const [name, value] of Object.entries(extra ?? {}))
    if (!Object.hasOwn(component, name)) setOwn(component, name, value);
}

function addComponents(entities: readonly Row[], section: Section): void {
  const { name: type, rows, columns } = section;
  const owners = numbersIn(section, 'entityRow', 'u32', rows);
  const ids = cellsIn(section, 'componentId');
  const [positions, quaternions, scales] = transformsIn(section);
  const [names, cells] = otherColumns(section, COMPONENT_COLUMNS);
  const extras = columns.has('extra') ? cellsIn(section, 'extra') : undefined;
  for (let row = 0; row < rows; row++) {
    const component: Row = {
      type,
      position: vectorAt(positions, row),
      quaternion: quaternionAt(quaternions, row),
      scale: vectorAt(scales, row),
    };
    for (let at = 0; at < names.length; at++) setOwn(component, names[at], cells[at][row]);
    if (extras) addExtra(component, extras[row]);
    setOwn(rowAt(entities, owners[row]).components as Row, ids[row] as string, component);
  }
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
  const [others, cells] = otherColumns(section, ENTITY_COLUMNS);
  others.forEach((name, at) =>
    entities.forEach((entity, row) => setOwn(entity, name, cells[at][row])),
  );
  if (section.columns.has('instance')) {
    for (const entity of entities) {
      entity.instance = idAt(entity.instance);
      entity.prefab ||= undefined;
    }
  }
  for (const each of components) addComponents(entities, each);
  return entities as unknown as LoadedEntity[];
}
