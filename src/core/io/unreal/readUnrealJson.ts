import { InputError } from '../../base/errors';
import { IDENTITY, type Transform } from '../../base/math/transform';
import { isObject, own, type Json, type JsonObject } from '../../records/json';
import { readJson } from '../../records/readJson';
import {
  isNumber,
  isString,
  isStrings,
  Properties,
  type Actor,
  type ActorComponent,
  type Export,
} from './actor';
import { isSheared, transformOfMatrix } from './transforms';

/** By TypeID, in the order that the exporter registers them. */
const USUAL_KINDS = [
  'scene',
  'mesh',
  'skeletalMesh',
  'pointLight',
  'spotLight',
  'directionalLight',
  'box',
  'sphere',
  'capsule',
  'springArm',
  'skyLight',
  'camera',
  'landscape',
];

type TypeIds = Readonly<Record<string, string>> | undefined;

const isObjects = (value: unknown): value is JsonObject[] =>
  Array.isArray(value) && value.every(isObject);
/** An export that has passed through another tool may have its numbers in quotes. */
const isNumeric = (value: unknown): value is number | string =>
  isNumber(isString(value) && value.trim() !== '' ? Number(value) : value);
const isMatrix = (value: unknown): value is (number | string)[] =>
  Array.isArray(value) && value.length === 16 && value.every(isNumeric);
const isPropertyList = (value: unknown): value is { Name: string; Value: Json }[] =>
  Array.isArray(value) &&
  value.every((item) => isObject(item) && isString(item.Name) && 'Value' in item);

function takeTransform(properties: Properties): Transform {
  const matrix = properties.take('Transform', isMatrix)?.map(Number);
  if (matrix && isSheared(matrix)) properties.put('Transform (sheared)', matrix);
  return matrix ? transformOfMatrix(matrix) : IDENTITY;
}

function takeVariables(properties: Properties): JsonObject {
  const listed = properties.take('Properties', isPropertyList) ?? [];
  return {
    ...Object.fromEntries(listed.map(({ Name, Value }) => [Name, Value])),
    ...properties.take('Custom', isObject),
  };
}

function readComponent(json: JsonObject, typeIds: TypeIds): ActorComponent {
  const properties = new Properties(json);
  const typeId = Number(properties.take('TypeID', isNumeric) ?? -1);
  const kind = own(typeIds, String(typeId)) ?? USUAL_KINDS[typeId] ?? 'custom';
  return {
    name: properties.take('Name', isString) ?? '',
    kind:
      kind === 'custom' ? properties.take('CustomType', isString) || `UnrealType${typeId}` : kind,
    parent: properties.take('Parent', isString) || undefined,
    transform: takeTransform(properties),
    variables: takeVariables(properties),
    properties,
  };
}

function readActor(json: JsonObject, typeIds: TypeIds): Actor {
  const properties = new Properties(json);
  const className = properties.take('Archetype', isString) ?? '';
  const label = properties.take('Name', isString) || className || 'Actor';
  const components = properties.take('Components', isObjects) ?? [];
  return {
    key: label,
    label,
    className,
    tags: properties.take('Tags', isStrings) ?? [],
    transform: takeTransform(properties),
    components: components.map((component) => readComponent(component, typeIds)),
    variables: takeVariables(properties),
    properties,
  };
}

function describe(json: Json): string {
  if (!isObject(json)) return Array.isArray(json) ? 'This is a list.' : 'This is a single value.';
  if ('format' in json && !('Actors' in json))
    return 'This looks like a Hillfort file, which needs no import.';
  if ('Actors' in json) return 'Here, "Actors" is not a list of such objects.';
  const keys = Object.keys(json)
    .slice(0, 5)
    .map((key) => JSON.stringify(key.slice(0, 30)));
  return keys.length > 0 ? `This has ${keys.join(', ')}.` : 'This object is empty.';
}

export const isUnrealJson = (text: string): boolean =>
  /^\s*\{\s*"(Actors|MasterMaterials)"/.test(text);

export function readUnrealJson(text: string, typeIds?: TypeIds): Export {
  const json = readJson(text);
  const properties = new Properties(isObject(json) ? json : {});
  const actors = properties.take('Actors', isObjects);
  if (
    actors &&
    (actors.length === 0 || actors.some((actor) => 'Transform' in actor || 'Components' in actor))
  )
    return { actors: actors.map((actor) => readActor(actor, typeIds)), properties };
  throw new InputError(
    `Expected an Unreal level export: an object whose "Actors" list gives each actor's "Name", "Transform" and "Components". ${describe(json)}`,
  );
}
