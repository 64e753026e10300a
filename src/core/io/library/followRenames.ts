import { levelFormat } from '../../model/level/level';
import { scriptFormat, type Script } from '../../model/nodes/nodeDoc';
import type { Catalog } from '../../model/catalog/catalog';
import { diffDocs, type Doc } from '../../records/change';
import type { RecordFormat } from '../../records/format';
import { withValueAt, type Json } from '../../records/json';
import { referencesIn } from '../../records/references';
import { readRecordText } from '../../records/validate';
import { scriptNodes } from '../../model/scripts/registry';
import type { TextEdit } from '../../base/text';
import type { DefinitionRef } from '../../model/catalog/definition';
import { renameDefinition } from '../../edit/doodads/instances';
import { registryOf } from '../../model/config/config';

/** The files that can name a doodad or an Object. */
export const USERS_OF_DEFINITIONS = /\.(level|script)\.json$/i;

function renameInScript(
  script: Script,
  catalog: Catalog,
  { kind, name }: DefinitionRef,
  to: string,
): Script {
  const nodes = [...script.nodes].map(([id, node]) => {
    const settings = scriptNodes(registryOf(catalog.config)).get(node.type)?.settings;
    const uses = (
      settings ? referencesIn(settings, (node.values ?? {}) as Json, ['values']) : []
    ).filter(({ refersTo, target }) => refersTo === kind && target === name);
    return [id, uses.reduce((renamed, { path }) => withValueAt(renamed, path, to), node)] as const;
  });
  return { ...script, nodes: script.nodes.with(nodes) };
}

/** The edits that make a level's or script's text follow some renames. Throws if the text is broken. */
export function followRenames(
  catalog: Catalog,
  path: string,
  text: string,
  renames: readonly { from: DefinitionRef; to: Pick<DefinitionRef, 'name'> }[],
): readonly TextEdit[] {
  function editsFor<D extends Doc>(
    format: RecordFormat<D>,
    rename: (doc: D, from: DefinitionRef, to: string) => D,
  ): readonly TextEdit[] {
    const records = readRecordText(format, text).assertSound();
    const renamed = renames.reduce((doc, { from, to }) => rename(doc, from, to.name), records.doc);
    const change = diffDocs('Rename', records.doc, renamed);
    return change.edits.length > 0 ? records.plan(change).edits : [];
  }
  return /\.script\.json$/i.test(path)
    ? editsFor(scriptFormat, (script, from, to) => renameInScript(script, catalog, from, to))
    : editsFor(levelFormat, (level, from, to) => renameDefinition(level, catalog, from, to));
}
