import type { VNode } from 'preact';
import { KitOptions } from '../../../src/core/edit/kits';
import { Form, updated } from '../../controls/Form';
import type { LevelEditor } from '../editor';
import { kitOf } from './kitState';

/** How pieces meet, which the Select and Place tools share. */
export function KitForm({
  editor,
  only,
}: {
  editor: LevelEditor;
  only?: (keyof KitOptions)[];
}): VNode {
  const { options } = kitOf(editor);
  return (
    <Form
      schema={KitOptions}
      only={only}
      values={[options.value]}
      onEdit={(key, update) => (options.value = updated(options.value, key, update))}
    />
  );
}
