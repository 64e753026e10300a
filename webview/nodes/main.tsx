import { render } from 'preact';
import { generatorNodes } from '../../src/core/edit/generators';
import { generatorFormat, graphFormatOf } from '../../src/core/model/nodes';
import type { Opening } from '../../src/core/protocol';
import { scriptNodes } from '../../src/core/model/scripts';
import { orShowFailure } from '../shell/failure';
import { pagePlugins } from '../shell/plugins';
import { handleActions, openView } from '../shell/view';
import { App } from './App';
import { NodeEditor } from './editor';
import { features } from './features';

// VS Code does not see the click of an Alt+click, and would move the focus to its menu bar.
for (const type of ['keydown', 'keyup'] as const)
  document.addEventListener(type, (event) => event.key === 'Alt' && event.stopPropagation());

function start(opening: Opening): void {
  const format = graphFormatOf(opening.file);
  const nodes = format === generatorFormat ? generatorNodes : scriptNodes;
  const editor = new NodeEditor(opening, format, nodes);
  const contributions = features.map((feature) => feature(editor));
  for (const { actions = {} } of contributions) handleActions(actions);
  // Lets the browser tests see the document. They act only by mouse and keys.
  Object.assign(window, { hillfort: { editor } });
  render(<App editor={editor} contributions={contributions} />, document.body);
}

openView(orShowFailure('The graph', start), (sent) => pagePlugins.attachTo(sent));
