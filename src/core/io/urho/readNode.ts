import { Type } from '@sinclair/typebox';
import { quat } from 'gl-matrix';
import type { Component } from '../../model/components/componentEntry';
import type { Components } from '../../model/catalog/resolveComponents';
import { placedFields } from '../../model/config/fields';
import {
  compose,
  IDENTITY,
  newQuat,
  quaternionOf,
  type Quat,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import { withoutDefaults } from '../../records/schema';
import { noAppearance, type Appearance, type Part } from '../../model/catalog/definition';
import { modelPart, placedOf } from '../../model/catalog/parts';
import type { XmlElement } from '../xml/xml';
import type { XmlFile } from '../xml/xmlFile';
import { attributeElement, numbersOf, resourcesOf, textOf } from './attributes';
import { camelCase, convertComponent, typeOf } from './components';
import { findResource, resourceRoot } from './resources';

const MESH_TYPES = new Map([
  ['StaticModel', 'mesh'],
  ['AnimatedModel', 'skeletalMesh'],
]);
const Placement = Type.Partial(Type.Object(placedFields));

/** Urho3D is left-handed, so Z is mirrored. A collision shape's attributes start with "Offset". */
function transformOf(file: XmlFile, owner: XmlElement, prefix = ''): Transform {
  const read = (name: string, usual: number[], lengths: number[]): number[] => {
    const numbers = numbersOf(owner, prefix + name);
    if (numbers.length === 0) return usual;
    if (lengths.includes(numbers.length) && numbers.every(Number.isFinite)) return numbers;
    throw file.errorAt(
      attributeElement(owner, prefix + name)!,
      `"${prefix}${name}" must be ${lengths.join(' or ')} numbers with spaces between them.`,
    );
  };
  const [x, y, z] = read('Position', [0, 0, 0], [3]);
  const turn = read('Rotation', [0, 0, 0], [3, 4]);
  const [qx, qy, qz, qw] =
    turn.length === 3 ? quaternionOf(turn as Vec3) : [...turn.slice(1), turn[0]];
  return {
    position: [x, y, -z],
    quaternion: quat.normalize(newQuat(), [-qx, -qy, qz, qw]) as Quat,
    scale: read('Scale', [1, 1, 1], [3]) as Vec3,
  };
}

interface Attached {
  readonly component: XmlElement;
  readonly node: XmlElement;
  /** Relative to the whole object. */
  readonly transform: Transform;
}

const isEnabled = (owner: XmlElement): boolean => textOf(owner, 'Is Enabled') !== 'false';

function* componentsIn(file: XmlFile, node = file.root, parent = IDENTITY): Generator<Attached> {
  const world = compose(parent, transformOf(file, node));
  for (const child of node.children.filter(isEnabled)) {
    if (child.name === 'node') yield* componentsIn(file, child, world);
    if (child.name === 'component' && typeOf(child))
      yield {
        component: child,
        node,
        transform: compose(world, transformOf(file, child, 'Offset ')),
      };
  }
}

async function modelOf(file: XmlFile, component: XmlElement): Promise<string | undefined> {
  const [written] = resourcesOf(component, 'Model');
  if (!written || !MESH_TYPES.has(typeOf(component))) return undefined;
  const root = await resourceRoot(file.files, file.folder, written);
  return file.locate(attributeElement(component, 'Model')!, written, root ?? '');
}

/** An Urho3D `<node>` in the role of `editor.xml`. */
export async function readNodeAppearance(file: XmlFile): Promise<Appearance> {
  const parts: Part[] = [];
  const distances = [0];
  for (const { component, transform } of componentsIn(file)) {
    const src = await modelOf(file, component);
    if (src === undefined) continue;
    const materials = resourcesOf(component, 'Material').map(
      async (written) => (await findResource(file.files, file.folder, written)) ?? '',
    );
    const part = { ...modelPart(src, transform), materials: await Promise.all(materials) };
    parts.push(file.readFrom(component, part));
    distances.push(...numbersOf(component, 'Draw Distance').filter(Number.isFinite));
  }
  const tags = attributeElement(file.root, 'Tags')?.children ?? [];
  return {
    ...noAppearance,
    tags: tags.flatMap(({ attributes }) => attributes.get('value') ?? []),
    drawDistance: Math.max(...distances),
    parts,
  };
}

/** Urho3D's lights shine along +Z, which mirrors to our -Z, so no component needs a turn of its own. */
async function componentOf(
  file: XmlFile,
  { component, node, transform }: Attached,
): Promise<Component> {
  const model = await modelOf(file, component);
  return {
    ...(model === undefined
      ? convertComponent(component, node)
      : { type: MESH_TYPES.get(typeOf(component)), model }),
    ...withoutDefaults(Placement, placedOf(transform)),
  };
}

/** An Urho3D `<node>` in the role of `engine.xml`. Its own ids change on each save, so ours count by type. */
export async function readNodeComponents(file: XmlFile): Promise<Components> {
  const components = new Map<string, Component>();
  for (const attached of componentsIn(file)) {
    const stem = camelCase(typeOf(attached.component)).slice(0, 56) || 'component';
    let id = stem;
    for (let number = 2; components.has(id); number++) id = `${stem}${number}`;
    components.set(id, file.readFrom(attached.component, await componentOf(file, attached)));
  }
  return Object.fromEntries(components);
}
