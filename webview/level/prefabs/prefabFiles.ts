import { batch } from '@preact/signals';
import { InputError, readText } from '../../../src/core/base';
import type { LevelFile } from '../../../src/core/edit/prefabs';
import type { Thing } from '../../../src/core/edit/things';
import { prefabNameOf } from '../../../src/core/io/project';
import { levelFormat, prefabOf, withPrefab, type Level } from '../../../src/core/model/level';
import type { OtherFileEdit } from '../../../src/core/protocol';
import {
  diffDocs,
  encodeChange,
  RecordText,
  writeDocument,
  type Change,
} from '../../../src/core/records';
import { projectFiles } from '../../shell/host';
import { catalog } from '../../shell/view';
import { LevelEditor } from '../editor';

/** A level file of the project as it is now, saved or not. */
export async function readLevelFile(file: string): Promise<LevelFile> {
  const records = new RecordText(levelFormat, await readText(projectFiles, file));
  if (records.problems.length > 0)
    throw new InputError(
      `${file} has an error that must be fixed first: ${records.problems[0].message}`,
    );
  return { file, level: records.doc, prefab: prefabNameOf(catalog.value.config, file) };
}

/** A file with what it is to hold. Without `before`, it is created. */
export interface OtherFile extends LevelFile {
  readonly before?: Level;
}

/** Makes a Change to this level and writes other files, as one undo step. */
export function commitAcross(
  editor: LevelEditor,
  change: Change,
  others: readonly OtherFile[],
  selection?: readonly Thing[],
): boolean {
  const edits = others.flatMap(({ file, before, level }): OtherFileEdit[] => {
    if (!before) return [{ file, text: writeDocument(levelFormat, level) }];
    const other = diffDocs(change.label, before, level);
    return other.edits.length > 0 ? [{ file, change: encodeChange(other) }] : [];
  });
  return batch(() => {
    if (!editor.commitStored(change, selection, edits)) return false;
    // The host's catalog follows a moment later. Until then, instances would jump or be stand-ins.
    for (const { prefab, level } of [
      ...others,
      { prefab: editor.prefab, level: editor.store.file.doc.value },
    ])
      if (prefab !== undefined) catalog.value = withPrefab(catalog.value, prefabOf(prefab, level));
    return true;
  });
}
