import type { TObject } from '@sinclair/typebox';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { IconButton } from '../../controls/Button';
import { Form, updated } from '../../controls/Form';

interface ParamsFormProps<Params> {
  readonly schema: TObject;
  readonly params: Params;
  readonly only?: readonly string[];
  onChange(params: Params): void;
}

/** For an optional number that is set, a button that empties it. */
export function clearButton(
  schema: TObject,
  values: object,
  key: string,
  clear: () => void,
): VNode | false {
  const { type, default: usual } = schema.properties[key];
  const optional = usual === undefined && !schema.required?.includes(key);
  return (
    optional &&
    (type === 'number' || type === 'integer') &&
    values[key as keyof object] !== undefined && (
      <IconButton icon="close" tooltip="Leave this open" onClick={clear} />
    )
  );
}

/** A form for settings that are no part of the level. An optional number can be emptied again. */
export function ParamsForm<Params extends object>({
  schema,
  params,
  only,
  onChange,
}: ParamsFormProps<Params>): VNode {
  const beforeDrag = useRef<Params | undefined>(undefined);
  return (
    <Form
      schema={schema}
      values={[params]}
      only={only}
      extra={(key) =>
        clearButton(schema, params, key, () => onChange(updated(params, key, () => undefined)))
      }
      onEdit={(key, update, phase) => {
        const before = beforeDrag.current ?? params;
        beforeDrag.current = phase === 'preview' ? before : undefined;
        onChange(phase === 'cancel' ? before : updated(params, key, update));
      }}
    />
  );
}
