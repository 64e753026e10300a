import { parentPort } from 'node:worker_threads';
import { messageOf, type Files } from '../../core/base';
import type { Entity } from '../../core/model/components';
import { levelFormat, type Level } from '../../core/model/level';
import { applyEdits, decodeChange, RecordText, sameValue, type Edit } from '../../core/records';
import { endpointOn, type EditorMethods, type ThreadMethods } from './linkThread';
import { LiveLink, type LiveLinkOptions } from './liveLink';

/** A moved entity that keeps its `components` object keeps its archetype, and all that was worked out of it. */
function sharing(level: Level, edit: Edit): Edit {
  const after = edit.table === 'entities' ? (edit.after as Entity | undefined) : undefined;
  const components = after && level.entities.get(edit.id)?.components;
  const isKept = components && sameValue(components, after.components);
  return isKept ? { ...edit, after: { ...after, components } } : edit;
}

/** The body of the live link's thread. Like a view, it keeps a copy of the level. */
export function serveLink(decoders: Pick<LiveLinkOptions, 'loadDraco' | 'decodeWebp'>): void {
  const onProblem = (message: string): void => editor.tell('problem', message);
  const editor = endpointOn<EditorMethods, ThreadMethods>(parentPort!, (error) =>
    onProblem(messageOf(error)),
  );
  const files: Files = {
    read: (path) => editor.call('readFile', path),
    list: (path) => editor.call('listFolder', path),
  };
  const options: LiveLinkOptions = {
    ...decoders,
    onProblem,
    onStatus: (status) => editor.tell('status', status),
  };
  let link: LiveLink;
  let level: Level;

  editor.handle({
    async start(url) {
      // Another program may have taken the earlier port.
      link = await LiveLink.start({ ...options, url }).catch(() => LiveLink.start(options));
      return link.url;
    },
    open(file, text, catalog) {
      link.open({ files, catalog }, file, (level = new RecordText(levelFormat, text).doc));
    },
    changed: (change) =>
      link.show(
        (level = applyEdits(
          level,
          decodeChange(levelFormat, change).edits.map((edit) => sharing(level, edit)),
        )),
      ),
    projectChanged: (catalog, changed) => link.refresh(catalog, changed),
  });
}
