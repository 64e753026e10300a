import { InputError } from '../../base/errors';
import { IDENTITY } from '../../base/math/transform';
import {
  isString,
  isStrings,
  Properties,
  type Actor,
  type ActorComponent,
  type Export,
} from './actor';
import { kindOfClass, takeAbsolute, takeTransform, translate } from './t3dComponents';
import {
  headerValue,
  linesOf,
  nameOfReference,
  readAssignments,
  readBlocks,
  type Block,
} from './t3dSyntax';

/** An actor's objects that hold a brush's geometry or physics, and are not components. */
const NOT_COMPONENTS = /^(Model|Polys|BodySetup|\w+Builder)$/;
/** The key of the lines that are not `Key=Value`, and of whole blocks that are not understood. */
const TEXT = 'Other lines';

function propertiesOf(lines: readonly string[], blocks: readonly Block[]): Properties {
  const { values, stray } = readAssignments(lines);
  const properties = new Properties(values);
  // Unreal ends a mesh with this word even when nothing follows it.
  const text = [...stray.filter((line) => line !== 'CustomProperties'), ...blocks.flatMap(linesOf)];
  if (text.length > 0) properties.put(TEXT, text);
  return properties;
}

const classOf = (block: Block): string => nameOfReference(headerValue(block, 'Class') ?? '');

function takeReference(properties: Properties, name: string): string | undefined {
  const reference = properties.take(name, isString);
  return reference === undefined || reference === 'None' ? undefined : nameOfReference(reference);
}

/** An object appears twice: declared with its class, and then filled in under the same name. */
function objectsOf(actor: Block): Map<string, Block[]> {
  const objects = new Map<string, Block[]>();
  actor.blocks.forEach((block, index) => {
    if (block.kind !== 'object') return;
    const name = headerValue(block, 'Name') ?? `${classOf(block)}${index}`;
    if (!objects.has(name)) objects.set(name, []);
    objects.get(name)!.push(block);
  });
  for (const [name, blocks] of objects)
    if (blocks.some((block) => NOT_COMPONENTS.test(classOf(block)))) objects.delete(name);
  return objects;
}

function readComponent([name, blocks]: [string, Block[]]): ActorComponent {
  const properties = propertiesOf(
    blocks.flatMap(({ lines }) => lines),
    blocks.flatMap((block) => block.blocks),
  );
  const className = blocks.map(classOf).find(Boolean) ?? 'SceneComponent';
  const kind = kindOfClass(className);
  if (kind === 'scene' && className !== 'SceneComponent') properties.put('Class', className);
  translate(kind, properties);
  return {
    name,
    kind,
    parent: takeReference(properties, 'AttachParent'),
    transform: takeTransform(properties),
    absolute: takeAbsolute(properties),
    variables: {},
    properties,
  };
}

function readActor(block: Block): Actor {
  const objects = objectsOf(block);
  const inObjects = new Set([...objects.values()].flat());
  const properties = propertiesOf(
    block.lines,
    block.blocks.filter((child) => !inObjects.has(child)),
  );
  const rootName = takeReference(properties, 'RootComponent');
  if (rootName === undefined && block.lines.some((line) => /^(Location|Rotation)=/i.test(line))) {
    throw new InputError(
      'This actor has its own Location or Rotation, as in Unreal 1, 2 and 3. Only Unreal 4 and 5 can be imported.',
      { line: block.line },
    );
  }
  const components = [...objects].map(readComponent);
  const root =
    components.find(({ name }) => name === rootName) ??
    components.find(({ parent }) => parent === undefined);
  const className = classOf(block);
  const [name, label] = [headerValue(block, 'Name'), properties.take('ActorLabel', isString)];
  return {
    key: name || label || className,
    label: label || name || className || 'Actor',
    className,
    tags: properties.take('Tags', isStrings) ?? [],
    transform: root?.transform ?? IDENTITY,
    parent:
      /(?:^|\s)ParentActor="?([^\s"]+)/.exec(block.header)?.[1] ??
      takeReference(properties, 'ParentActor'),
    components: components.map((component) =>
      component === root
        ? { ...root, parent: undefined, transform: IDENTITY, absolute: [] }
        : component,
    ),
    // What a Blueprint has beyond these are the variables that its designer gave it.
    variables: className.endsWith('_C') ? properties.takeRest() : {},
    properties,
  };
}

export const isT3d = (text: string): boolean =>
  /^[ \t]*Begin[ \t]+(Map|Level|Actor)\b/im.test(text);

export function readT3d(text: string): Export {
  const actors: Actor[] = [];
  const [lines, others]: [string[][], Block[]] = [[], []];
  const visit = (block: Block): void => {
    if (block.kind === 'actor') return void actors.push(readActor(block));
    if (['', 'map', 'level', 'actorlist'].includes(block.kind)) {
      lines.push(block.lines);
      block.blocks.forEach(visit);
    } else if (block.lines.length + block.blocks.length > 0) {
      others.push(block);
    }
  };
  visit(readBlocks(text));
  if (actors.length === 0)
    throw new InputError(
      'There is no "Begin Actor" in this text. In Unreal, select actors and copy them.',
    );
  return { actors, properties: propertiesOf(lines.flat(), others) };
}
