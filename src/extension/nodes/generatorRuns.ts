import { memoized } from '../../core/base';
import { askLevel } from '../commands/askLevel';
import { openBeside } from '../editors/openBeside';
import { generatorName, miniatureOf } from '../../core/edit/generators';
import { levelFormat, type Level } from '../../core/model/level';
import type { PreviewLevel } from '../../core/protocol';
import { writeDocument } from '../../core/records';
import { gridOf } from '../../core/model/heightfield';
import type { Editors } from '../editors/editors';
import { activeLevel } from '../editors/levelEditor';
import type { RecordSession } from '../editors/recordSession';
import type { View } from '../editors/view';
import type { Feature } from '../services';

const miniatureText = memoized((level: Level) => writeDocument(levelFormat, miniatureOf(level)));

/** The level in front, if it is of the generator's project. */
function levelFor(editors: Editors, generator: View): ReturnType<typeof activeLevel> {
  const active = activeLevel(editors);
  return active?.view.project.root === generator.project.root ? active : undefined;
}

function previewLevel(editors: Editors, generator: View): PreviewLevel | undefined {
  const active = levelFor(editors, generator);
  const level = active?.session.records.doc;
  return level && gridOf(level) && { file: active.view.file, text: miniatureText(level) };
}

async function runGenerator(editors: Editors, generator: View, seed: number): Promise<void> {
  await (editors.sessionOf(generator.document) as RecordSession).settled();
  const uri =
    levelFor(editors, generator)?.view.document.uri ??
    (await askLevel(generator.project, 'The level to run the generator on'));
  if (!uri) return;
  const level = await openBeside(editors, generator, uri);
  const params = { generator: generatorName(generator.project.catalog, generator.file), seed };
  level.endpoint.tell('act', 'filter.open', { id: 'generate', params });
}

/** Ties a generator's view to a level: the one that its thumbnails show, and that it runs on. */
export const generatorRuns: Feature = ({ editors }) => [
  editors.onDidCreateView((view) => {
    if (view.editor !== 'nodes') return;
    view.endpoint.handle({
      previewLevel: () => previewLevel(editors, view),
      runGenerator: (seed) => runGenerator(editors, view, seed),
    });
  }),
];
