import { scriptFormat } from '../../src/core/model/nodes/nodeDoc';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { readRecordText } from '../../src/core/records/validate';
import { Table } from '../../src/core/records/table';
import { Game, STEP } from '../../src/runtime/play';
import { levelOf } from './headlessEditor';

/**
 * A script file's JSON. A node is its type, or `[type, values]`, and they stand in a row in the
 * order given. A wire is `'from.output > to.input'`; the pins default to `then` and `in`.
 */
export function scriptJson(nodes, wires = [], variables = undefined) {
  const wire = (text) => {
    const [[from, output = 'then'], [to, input = 'in']] = text
      .split(' > ')
      .map((end) => end.split('.'));
    return { from, output, to, input };
  };
  const node = ([id, given], index) => {
    const [type, values] = [given].flat();
    return [id, { type, position: [index * 280, index], values }];
  };
  return {
    format: 1,
    variables,
    nodes: Object.fromEntries(Object.entries(nodes).map(node)),
    wires: Object.fromEntries(wires.map((text, index) => [`w${index}`, wire(text)])),
  };
}

export const scriptOf = (...parts) =>
  readRecordText(scriptFormat, JSON.stringify(scriptJson(...parts))).assertSound().doc;

export const withFunctions = (script, functions) => ({
  ...script,
  functions: Table.of(Object.entries(functions)),
});

/** A catalog that knows the functions of some scripts. */
export const catalogWith = (scripts) => ({
  ...emptyCatalog,
  scriptFunctions: Object.fromEntries(
    Object.entries(scripts).map(([name, { functions }]) => [name, Object.fromEntries(functions)]),
  ),
});

export const withScript = (script, variables = undefined) => ({
  script: { type: 'script', script, variables },
});

/** Starts a game on a level's JSON, and keeps what it prints and reports. */
export async function play(level, scripts = {}, options = {}) {
  const [printed, problems] = [[], []];
  const game = await Game.start({
    level: level.root ? level : levelOf(level),
    catalog: emptyCatalog,
    scripts: new Map(Object.entries(scripts)),
    observer: {
      printed: (text) => printed.push(text),
      problem: (message) => problems.push(message),
    },
    ...options,
  });
  const run = (seconds, intent = undefined) => {
    for (let tick = 0; tick < Math.max(1, Math.round(seconds / STEP)); tick++) game.tick(intent);
    return printed;
  };
  return { game, printed, problems, run, positionOf: (id) => game.world.poseOf(id).position };
}
