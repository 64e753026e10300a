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
import { classOfProperties, kindOfClass, mainComponentOf, type MainComponent } from './t3dClasses';
import {
  isMeshKind,
  takeAbsolute,
  takeFlag,
  takeInstances,
  takeTransform,
  translate,
  translateLens,
} from './t3dComponents';
import {
  headerValue,
  linesOf,
  nameOfReference,
  readAssignments,
  readBlocks,
  type Block,
} from './t3dSyntax';
import { brushBoxOf, type BrushBox } from './t3dVolumes';
import { transformOfRotator } from './transforms';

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

/** The class in a header: stated, or in front of a reference such as `Archetype=Class'Path'`. */
function statedClass(block: Block): string {
  const references = (['Archetype', 'ExportPath'] as const).map((key) => headerValue(block, key));
  const typed = references.map((reference) => /^([^']+)'/.exec(reference ?? '')?.[1]);
  return classOf(block) || nameOfReference(typed.find(Boolean) ?? '');
}

/** An object of an actor, before it is known which one is the actor's main component. */
interface Found {
  readonly name: string;
  readonly properties: Properties;
  readonly stated?: string;
}

const foundOf = ([name, blocks]: [string, Block[]]): Found => ({
  name,
  properties: propertiesOf(
    blocks.flatMap(({ lines }) => lines),
    blocks.flatMap((block) => block.blocks),
  ),
  stated: blocks.map(statedClass).find(Boolean),
});

/** Tools that write T3D name the main component as they like, or leave it out. */
function findMain(objects: Found[], { name, className }: MainComponent, rootName?: string): Found {
  const unstated = objects.filter(({ stated }) => !stated);
  const canBeRoot = (one: Found): boolean =>
    !className.endsWith('CameraComponent') && (one.name === rootName || objects.length === 1);
  const found =
    objects.find((one) => one.name === name) ??
    objects.find(({ stated }) => stated === className) ??
    unstated.find(({ properties }) => classOfProperties(properties) === className) ??
    unstated.find(canBeRoot);
  if (found) return found;
  const parent = rootName ?? objects[0]?.name;
  const added = { name, properties: new Properties(parent ? { AttachParent: parent } : {}) };
  objects.push(added);
  return added;
}

function readComponent({ name, properties, stated }: Found, main?: MainComponent): ActorComponent {
  const told = classOfProperties(properties);
  const isInstanced = told === 'InstancedStaticMeshComponent';
  const className = stated ?? (isInstanced ? told : (main?.className ?? told ?? 'SceneComponent'));
  const kind = kindOfClass(className);
  if (kind === 'scene' && className !== 'SceneComponent') properties.put('Class', className);
  if (className === 'CineCameraComponent') translateLens(properties);
  translate(kind, properties);
  return {
    name,
    kind,
    parent: takeReference(properties, 'AttachParent'),
    transform: takeTransform(properties, main?.rotator),
    absolute: takeAbsolute(properties),
    instances: kind === 'instancedMesh' ? takeInstances(properties) : undefined,
    variables: {},
    properties,
  };
}

/** A volume's brush as a box, under a plain component if it is not centred on the actor. */
function asBox(brush: ActorComponent, { centre, halfSize: [x, y, z] }: BrushBox): ActorComponent[] {
  takeReference(brush.properties, 'Brush');
  const isCentred = centre.every((part) => part === 0);
  const box: ActorComponent = isCentred
    ? { ...brush, kind: 'box' }
    : {
        name: 'Box',
        kind: 'box',
        parent: brush.name,
        transform: transformOfRotator(centre, [0, 0, 0], [1, 1, 1]),
        variables: {},
        properties: new Properties(),
      };
  box.properties.put('Bounds', { x, y, z });
  return isCentred ? [box] : [{ ...brush, kind: 'scene' }, box];
}

function readActor(block: Block): Actor {
  const className = statedClass(block);
  const main = mainComponentOf(className);
  const objects = objectsOf(block);
  const inObjects = new Set([...objects.values()].flat());
  const others = block.blocks.filter((child) => !inObjects.has(child));
  const volume = main?.className === 'BrushComponent' ? brushBoxOf(others) : undefined;
  const properties = propertiesOf(block.lines, volume?.isExact ? [] : others);
  const rootName = takeReference(properties, 'RootComponent');
  if (rootName === undefined && block.lines.some((line) => /^(Location|Rotation)=/i.test(line))) {
    throw new InputError(
      'This actor has its own Location or Rotation, as in Unreal 1, 2 and 3. Only Unreal 4 and 5 can be imported.',
      { line: block.line },
    );
  }
  const found = [...objects].map(foundOf);
  const mainObject = main && findMain(found, main, rootName);
  const read = found.map((one) => readComponent(one, one === mainObject ? main : undefined));
  const root =
    read.find(({ name }) => name === rootName) ?? read.find(({ parent }) => parent === undefined);
  const components = read
    .map((one) =>
      one === root ? { ...one, parent: undefined, transform: IDENTITY, absolute: [] } : one,
    )
    .flatMap((one) => (volume && one.name === mainObject!.name ? asBox(one, volume) : one));
  const meshes = components.filter(({ kind }) => isMeshKind(kind));
  if (meshes.length > 0 && takeFlag(properties, 'bHidden'))
    for (const mesh of meshes) mesh.properties.put('Visible', false);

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
    folder: properties.take('FolderPath', isString)?.replace(/^None$/, ''),
    isApproximate: volume && !volume.isExact,
    components,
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
