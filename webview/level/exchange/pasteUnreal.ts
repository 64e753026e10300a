import { messageOf } from '../../../src/core/base';
import {
  importActors,
  isT3d,
  isUnrealJson,
  readT3d,
  readUnrealJson,
} from '../../../src/core/io/unreal';
import { pause, whileBusy } from '../../shell/Busy';
import { host, projectFiles } from '../../shell/host';
import { log } from '../../shell/log';
import { act, catalog } from '../../shell/view';
import { pasteLevel } from '../editing/clipboard';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';

async function pasteActors(
  editor: LevelEditor,
  text: string,
  cancelled: AbortSignal,
): Promise<void> {
  const exported = isT3d(text)
    ? readT3d(text)
    : readUnrealJson(text, catalog.value.config.unreal?.typeIds);
  // A paste has no file of its own under which to keep these.
  const outside = Object.keys(exported.properties.takeRest());
  const project = { files: projectFiles, catalog: catalog.value };
  const { level, report, undeclared } = await importActors(exported, project, {
    source: 'clipboard',
  });
  await pause(cancelled);
  // As in Unreal, pasted actors keep their place in the world, so the camera goes to them.
  pasteLevel(editor, level, undefined);
  await act('frame');
  for (const note of report.slice(1)) log('warning', note);
  if (outside.length > 0)
    log('warning', `Not part of any actor, and not pasted: ${outside.join(', ')}`);
  if (undeclared) host.tell('offerDeclarations', undeclared);
}

/** Takes the actors that Unreal puts on the clipboard. */
export const pasteUnreal: Feature = (editor) => {
  editor.pasteHandlers.add((text) => {
    if (!isT3d(text) && !isUnrealJson(text)) return false;
    whileBusy('Pasting actors', (cancelled) => pasteActors(editor, text, cancelled)).catch(
      (error) => log('error', `The actors cannot be pasted: ${messageOf(error)}`),
    );
    return true;
  });
  return {};
};
