import { computed, effect, signal, type Signal } from '@preact/signals';
import { applyTextEdits, messageOf } from '../../src/core/base';
import type { FilePreview } from '../../src/core/io/project';
import { outlineOf, type OutlineRow } from '../../src/core/io/library';
import { planXmlEdit, readXml, type XmlEdit, type XmlPath } from '../../src/core/io/xml';
import type { Opening } from '../../src/core/protocol';
import { sameValue } from '../../src/core/records';
import type { Phase } from '../controls/editable';
import { host } from '../shell/host';
import { log } from '../shell/log';
import { catalog, changedFiles } from '../shell/view';

/** The state of one view of an `editor.xml` or `engine.xml`. The text is the truth, and the host edits it. */
export class XmlEditor {
  /** Relative to the project's root. */
  readonly file: string;
  private readonly text: Signal<string>;
  /** An edit that is shown but not made, while a field is dragged. */
  private readonly draft = signal<XmlEdit | undefined>(undefined);
  private readonly chosen = signal<XmlPath>([]);
  /** It keeps its last content while the file has an error. */
  readonly shown = signal<FilePreview>({});
  private requests = 0;

  /** Empty if the text has never been well-formed. */
  readonly rows = computed((): OutlineRow[] => {
    const [text, draft] = [this.text.value, this.draft.value];
    if (text === '') return [];
    return outlineOf(
      readXml(applyTextEdits(text, draft ? [planXmlEdit(text, draft)] : [])),
      catalog.value.config,
    );
  });

  readonly selected = computed((): OutlineRow | undefined => {
    const rows = this.rows.value;
    return rows.find(({ element }) => sameValue(element.path, this.chosen.value)) ?? rows[0];
  });

  constructor({ file, text }: Opening) {
    this.file = file;
    this.text = signal(new TextDecoder().decode(text));
    host.handle({
      xmlChanged: (next) => {
        this.draft.value = undefined;
        this.text.value = next;
      },
    });
    effect(() => {
      void [catalog.value, changedFiles.value];
      if (this.text.value !== '') void this.refresh(this.draft.value);
    });
  }

  select(path: XmlPath): void {
    this.chosen.value = path;
  }

  /** Previews, makes or drops an edit. Making it is one undo step. */
  async edit(edit: XmlEdit, phase: Phase = 'commit'): Promise<void> {
    if (phase === 'commit')
      await host.call('editXml', edit).catch((error) => log('error', messageOf(error)));
    this.draft.value = phase === 'preview' ? edit : undefined;
  }

  private async refresh(draft: XmlEdit | undefined): Promise<void> {
    const request = ++this.requests;
    const { content = this.shown.peek().content, problem } = await host.call('previewXml', draft);
    if (request === this.requests) this.shown.value = { content, problem };
  }
}
