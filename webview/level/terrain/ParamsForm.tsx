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

/** A form for settings that are no part of the level. An optional number can be emptied again. */
export function ParamsForm<Params extends object>({
  schema,
  params,
  only,
  onChange,
}: ParamsFormProps<Params>): VNode {
  const beforeDrag = useRef<Params | undefined>(undefined);
  const clearButton = (key: string): VNode | false => {
    const { type, default: usual } = schema.properties[key];
    const optional = usual === undefined && !schema.required?.includes(key);
    return (
      optional &&
      (type === 'number' || type === 'integer') &&
      params[key as keyof Params] !== undefined && (
        <IconButton
          icon="close"
          tooltip="Leave this open"
          onClick={() => onChange(updated(params, key, () => undefined))}
        />
      )
    );
  };
  return (
    <Form
      schema={schema}
      values={[params]}
      only={only}
      extra={clearButton}
      onEdit={(key, update, phase) => {
        const before = beforeDrag.current ?? params;
        beforeDrag.current = phase === 'preview' ? before : undefined;
        onChange(phase === 'cancel' ? before : updated(params, key, update));
      }}
    />
  );
}
