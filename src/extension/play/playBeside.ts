import { askLevel } from '../commands/askLevel';
import { activeLevel } from '../editors/levelEditor';
import { openBeside } from '../editors/openBeside';
import { command, type Feature, type Services } from '../services';
import { hasBreakpoints } from './breakpoints';
import { startDebugging } from './debugging';

/** Plays the level that was last in front or, if none is open, one that the user picks. */
async function playLevel(services: Services): Promise<void> {
  const { editors } = services;
  const script = editors.active;
  if (!script) return;
  const open = activeLevel(editors)?.view;
  const uri =
    open?.project.root === script.project.root
      ? open.document.uri
      : await askLevel(script.project, 'The level to play');
  if (!uri) return;
  const view = await openBeside(editors, script, uri);
  if (hasBreakpoints()) await startDebugging(services, { level: uri.fsPath });
  else view.endpoint.tell('play', {});
}

/** The node editor's Play. */
export const playBeside: Feature = (services) => [command('playBeside', () => playLevel(services))];
