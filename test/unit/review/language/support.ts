import assert from 'node:assert/strict';
import { openSource } from '../../../../src/core/review/language/openSource';
import { ProjectContext } from '../../../../src/core/review/context/projectContext';
import { openProject } from '../../../../src/core/io/project/project';
import { applyTextEdits } from '../../../../src/core/base/text';
import { corePath, disk } from '../../../../src/node/disk';
import { folderWith } from '../../../support/files';

export const LEVEL = 'Levels/camp.level.json';

export const START = { components: { start: { type: 'playerStart' } } };

export const pretty = (json) => `${JSON.stringify(json, undefined, 2)}\n`;

export const PROJECT = {
  'hillfort.json': pretty({
    components: {
      Lock: {
        description: 'Needs a [key](x).',
        variables: { key: { type: 'string' }, tries: { type: 'integer' } },
      },
    },
  }),
  'Doodads/pine/editor.xml': '<editor tags="tree"><cone /></editor>',
  'Doodads/pine/thumbnail.png': 'picture',
  'Objects/crate/engine.xml': '<engine><component id="body" type="collider" /></engine>',
  'Scripts/gate.script.json': pretty({
    format: 1,
    variables: { delay: { type: 'number', exposed: true } },
    nodes: {
      hear: { type: 'receiveEvent', values: { event: 'open' } },
      get: { type: 'getVariable', values: { variable: 'delay' } },
    },
  }),
  'Scripts/plate.script.json': pretty({
    format: 1,
    nodes: { say: { type: 'callEvent', values: { event: 'open' } } },
  }),
};

export const projectContextWith = async (files = {}) =>
  new ProjectContext(await openProject(disk, corePath(folderWith({ ...PROJECT, ...files }))));

/** The problems of a source, each with the token that it is on. */
export async function problemsOf(source, projectContext, file = LEVEL) {
  const { placedProblems } = await projectContext.answered(() =>
    source.check(projectContext, file),
  );
  const { text } = source;
  return placedProblems.map((found) => ({
    ...found,
    token: text.slice(found.span.offset, found.span.offset + found.span.length),
  }));
}

/** Expects one problem on one token, and that each of its fixes leaves none. Returns the fixed texts. */
export async function assertOneProblem(
  projectContext,
  file,
  text,
  { code, token, message = /./, fixes = [] },
) {
  const check = (each) => problemsOf(openSource(file, each), projectContext, file);
  const problems = await check(text);
  assert.deepEqual(
    problems.map((found) => [found.code, found.token]),
    [[code, token]],
    problems.map((found) => found.message).join('\n'),
  );
  assert.match(problems[0].message, message);
  assert.deepEqual(
    problems[0].fixes.map(({ label }) => label),
    fixes,
  );
  const fixed = problems[0].fixes.map((fix) => applyTextEdits(text, fix.edits()));
  for (const [index, each] of fixed.entries()) {
    assert.deepEqual(
      (await check(each)).map((found) => found.message),
      [],
      fixes[index],
    );
  }
  return fixed;
}
