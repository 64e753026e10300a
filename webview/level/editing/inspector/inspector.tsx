import type { Feature } from '../../feature';
import { EntityInspector } from './EntityInspector';
import { referenceWidgets } from './references';
import { scriptWidgets } from './scripts';

/** The inspector's part for entities, and the controls for references that any form can use. */
export const inspector: Feature = (editor) => ({
  Inspector: () => <EntityInspector editor={editor} />,
  widgets: { ...referenceWidgets(editor), ...scriptWidgets },
});
