import { applyTextEdits, encodeText } from '../../core/base';
import { previewFile } from '../../core/io/project';
import { planXmlEdit, readXml } from '../../core/io/xml';
import { PlainSession } from '../editors/plainSession';
import type { View } from '../editors/view';
import type { Feature } from '../services';

/** An `editor.xml` or `engine.xml` that is open in at least one view. */
class XmlSession extends PlainSession {
  attach(view: View): void {
    view.endpoint.handle({
      ready: () => view.open({ text: encodeText(this.text), lock: this.lock }),
      editXml: (edit) => this.edit((text) => planXmlEdit(text, edit)),
      previewXml: (edit) => {
        const edits = edit ? [planXmlEdit(this.text, edit)] : [];
        return previewFile(view.project, view.file, applyTextEdits(this.text, edits));
      },
    });
  }

  protected update({ endpoint }: View): void {
    endpoint.tell('xmlChanged', this.text);
  }
}

export const xmlEditor: Feature = ({ editors }) => [
  editors.register('doodad', (document, views) => new XmlSession(document, views, readXml)),
];
