import type { Component } from '../../model/components/componentEntry';
import { guessValue } from '../xml/attributes';
import type { XmlElement } from '../xml/xml';
import { hexOf, numbersOf, textOf } from './attributes';

/** "Base Priority" and "StaticModel" become "basePriority" and "staticModel". */
export const camelCase = (name: string): string =>
  name
    .replace(/[^A-Za-z0-9]+(.?)/g, (_, next: string) => next.toUpperCase())
    .replace(/^[A-Z]+/, (head) => head.toLowerCase());

export const typeOf = ({ attributes }: XmlElement): string => attributes.get('type')?.trim() ?? '';

const numberOf = (component: XmlElement, name: string, usual: number): number =>
  numbersOf(component, name).find(Number.isFinite) ?? usual;

function shape(component: XmlElement, node: XmlElement): Component | undefined {
  const kind = (textOf(component, 'Shape Type') ?? 'Box').toLowerCase();
  const [x = 1, y = 1, z = 1] = numbersOf(component, 'Size').filter(Number.isFinite);
  const isTrigger = node.children.some(
    (sibling) => typeOf(sibling) === 'RigidBody' && textOf(sibling, 'Is Trigger') === 'true',
  );
  const type = isTrigger ? 'trigger' : 'collider';
  if (kind === 'box') return { type, shape: kind, size: [x, y, z] };
  // Urho3D gives a round shape's diameter.
  return ['sphere', 'capsule', 'cylinder'].includes(kind)
    ? { type, shape: kind, radius: x / 2, height: y }
    : undefined;
}

/** A body without mass stays where it is, as a collider alone does here. */
function body(component: XmlElement): Component | undefined {
  const mass = numberOf(component, 'Mass', 0);
  if (mass <= 0) return undefined;
  return {
    type: 'rigidBody',
    mass,
    friction: numberOf(component, 'Friction', 0.5),
    bounce: numberOf(component, 'Restitution', 0),
  };
}

const light = (component: XmlElement): Component => ({
  type: 'light',
  kind: (textOf(component, 'Light Type') ?? 'Point').toLowerCase(),
  color: hexOf(numbersOf(component, 'Color')),
  range: numberOf(component, 'Range', 10),
  outerAngle: numberOf(component, 'Spot FOV', 30) / 2,
});

const CONVERTERS = new Map<string, typeof shape>([
  ['CollisionShape', shape],
  ['RigidBody', body],
  ['Light', light],
]);

function asWritten(component: XmlElement): Component {
  const values = component.children.flatMap(({ attributes }) => {
    const [name, value] = [attributes.get('name'), attributes.get('value')];
    return name && value !== undefined ? [[camelCase(name), guessValue(value)]] : [];
  });
  return { ...Object.fromEntries(values), type: typeOf(component) };
}

/** Our counterpart of an Urho3D component. One that has none keeps its type and attributes. */
export const convertComponent = (component: XmlElement, node: XmlElement): Component =>
  CONVERTERS.get(typeOf(component))?.(component, node) ?? asWritten(component);
