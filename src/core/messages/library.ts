import type { DefinitionRef } from '../library/definition';
import type { FilePreview } from '../library/filePreview';
import type { DefinitionContent } from '../library/writeDefinition';
import type { XmlEdit } from '../library/xmlEdits';

export interface LibraryHostMethods {
  /** Asks for a name and writes the folder. The view has the new catalog before it has the name. */
  createObject(content: DefinitionContent, suggestion: string): string | undefined;
  /** The name of an Object that looks like a doodad. It is made if there is none. */
  objectForDoodad(doodad: string): string;
  editXml(edit: XmlEdit): void;
  /** What the open XML file shows, or would show after an edit. */
  previewXml(edit?: XmlEdit): FilePreview;
}

export interface LibraryViewMethods {
  /** Makes the next click in the level place it. */
  armDefinition(ref: DefinitionRef): void;
  selectInstances(ref: DefinitionRef): void;
  /** As a PNG. */
  renderThumbnail(ref: DefinitionRef): Uint8Array;
  /** The text of the open XML file, whenever it has changed and is well-formed. */
  xmlChanged(text: string): void;
}
