import { MAX_NESTING } from '../../base/limits';
import { IDENTITY, type Transform } from '../../base/math/transform';
import { isString, Properties, type Actor, type ActorComponent } from './actor';
import { nameOfReference } from './t3dSyntax';
import { attached } from './transforms';

/** Something that becomes an entity: an actor, one instance of an instanced mesh, or a folder. */
export interface Item {
  readonly actor: Actor;
  readonly parent?: Item;
  /** It names a parent that is not in the export. */
  readonly isOrphan?: boolean;
}

const madeUp = (key: string, label: string, className: string): Actor => ({
  key,
  label,
  className,
  tags: [],
  transform: IDENTITY,
  components: [],
  variables: {},
  properties: new Properties(),
});

function worldOf(actor: Actor, component: ActorComponent | undefined, depth = 0): Transform {
  if (!component || depth > MAX_NESTING) return actor.transform;
  const parent = actor.components.find(({ name }) => name === component.parent);
  const absolute = component.absolute?.map((part) => [part, component.transform[part]]) ?? [];
  return {
    ...attached(worldOf(actor, parent, depth + 1), component.transform),
    ...Object.fromEntries(absolute),
  };
}

/** Instances become entities, not components, so that each can be picked and has a line in a diff. */
function instancesOf(actor: Actor, component: ActorComponent): Actor[] {
  if (!component.instances) return [];
  const ContentPath = component.properties.take('ContentPath', isString);
  const Visible = component.properties.take('Visible', (value) => value === false);
  const world = worldOf(actor, component);
  const label = nameOfReference(ContentPath ?? component.name);
  return component.instances.map((instance) => {
    const properties = new Properties();
    properties.put('ContentPath', ContentPath);
    properties.put('Visible', Visible);
    return {
      ...madeUp(`${actor.key}/${component.name}`, label, 'Instance'),
      transform: attached(world, instance),
      components: [{ name: 'Mesh', kind: 'mesh', transform: IDENTITY, variables: {}, properties }],
    };
  });
}

/** The actors with their parents found, then their instances, then the outliner's folders. */
export function expandActors(actors: readonly Actor[]): Item[] {
  const folders = new Map<string, Item>();
  const folderAt = (steps: readonly string[]): Item | undefined => {
    if (steps.length === 0) return undefined;
    const path = steps.join('/');
    if (!folders.has(path)) {
      const actor = madeUp(`/${path}`, steps.at(-1)!, 'Folder');
      folders.set(path, { actor, parent: folderAt(steps.slice(0, -1)) });
    }
    return folders.get(path);
  };

  const items = actors.map((actor): { -readonly [K in keyof Item]: Item[K] } => ({ actor }));
  const byKey = new Map(items.toReversed().map((item) => [item.actor.key, item]));
  for (const item of items) {
    const { parent, folder = '' } = item.actor;
    const above = parent === undefined ? undefined : byKey.get(parent);
    item.isOrphan = parent !== undefined && !above;
    item.parent =
      above ??
      folderAt(
        folder
          .split('/')
          .filter(Boolean)
          .slice(0, MAX_NESTING / 2),
      );
  }
  const instances = items.flatMap((parent) =>
    parent.actor.components
      .flatMap((component) => instancesOf(parent.actor, component))
      .map((actor) => ({ actor, parent })),
  );
  return [...items, ...instances, ...folders.values()];
}
