import type { TSchema } from '@sinclair/typebox';
import { transformPoint, type Transform, type Vec3 } from '../../base/math/transform';
import { fieldsMarked } from '../../model/config/fieldValues';
import type { Handle } from '../../model/config/variables';
import { filledValue } from '../../model/config/variableSchema';
import type { Level } from '../../model/level/level';
import { sameValue, valueAt, withValueAt, type Path } from '../../records/json';
import { childSchema } from '../../records/schema';
import type { Scene } from '../../scene/level/scene';
import type { FieldHolder } from '../things/thingKind';
import { idOf, kindOf, thingExists, thingOf, thingTransform, type Thing } from '../things/things';

/** A variable, or a part of one, that is drawn in the viewport. */
export interface FieldHandle {
  readonly owner: Thing;
  readonly kind: Handle;
  /** The innermost variable or field. */
  readonly name: string;
  readonly schema: TSchema;
  readonly color: string;
  /** What its value is measured from: its component or node, or the point that its struct has. */
  readonly frame: Transform;
  /** A radius, or a vector in the frame. */
  readonly value?: number | Vec3;
  /** For an arrow to an entity or node: where that is. */
  readonly target?: Vec3;
  set(level: Level, value: number | Vec3): Level;
}

const PLAIN_COLOR = '#4dd2ff';
const marked = fieldsMarked('handle');

/** A value with one part replaced. Where a list or struct on the way is not written, its default is. */
function withPart(schema: TSchema, value: unknown, [step, ...rest]: Path, part: unknown): unknown {
  if (step === undefined) return part;
  const whole = value ?? (schema.hasOwnDefault ? schema.default : undefined);
  const member = withPart(childSchema(schema, step)!, valueAt(whole, [step]), rest, part);
  return withValueAt(whole, [step], member);
}

function handlesIn(level: Level, owner: Thing, holder: FieldHolder): FieldHandle[] {
  const { schema: outer, written, color = PLAIN_COLOR } = holder;
  const fields = (outer ? [...marked.valuesIn(outer, written)] : []).map((field) => ({
    ...field,
    value: filledValue(field.schema, field.written),
  }));
  const points = fields.filter(({ schema, path }) => schema.handle === 'point' && path.length > 1);
  return fields.flatMap(({ schema, path, value }) => {
    const target = schema.refersTo && thingOf(schema.refersTo, String(value ?? ''));
    if (target && !thingExists(level, target)) return [];
    const centre =
      schema.handle !== 'point' &&
      points.find((point) => sameValue(point.path.slice(0, -1), path.slice(0, -1)));
    const [key, ...rest] = path as [string, ...Path];
    return {
      owner,
      kind: schema.handle,
      name: path.findLast((step) => typeof step === 'string')!,
      schema,
      color,
      frame: centre
        ? { ...holder.frame, position: transformPoint(holder.frame, centre.value as Vec3) }
        : holder.frame,
      ...(target
        ? { target: thingTransform(level, target).position }
        : { value: value as FieldHandle['value'] }),
      set: (draft, next) =>
        holder.update(draft, key, (old) => withPart(childSchema(outer, key)!, old, rest, next)),
    } satisfies FieldHandle;
  });
}

/** The handles that the variables of an entity or graph node declare. */
export const fieldHandlesOf = (scene: Scene, thing: Thing): FieldHandle[] =>
  (kindOf(thing).fieldHolders?.(scene, idOf(thing)) ?? []).flatMap((holder) =>
    handlesIn(scene.level, thing, holder),
  );
