import type { Command } from 'commander';
import { flagOf } from '../../src/cli/flags';
import { buildProgram } from '../../src/cli/program';
import { keysOf } from '../../src/core/edit/actions/keys';
import { actions } from '../../src/core/edit/actions/registry';
import { commonFields } from '../../src/core/model/components/componentType';
import { builtInComponents } from '../../src/core/model/components/registry';
import { filters } from '../../src/core/registry/filters';
import { generatorNodes } from '../../src/core/edit/generators/registry';
import { nodeFields } from '../../src/core/model/graphs/graphKind';
import { builtInGraphKinds } from '../../src/core/model/graphs/kinds';
import type { NodeLibrary, Pin } from '../../src/core/model/nodes/nodeDefinition';
import { scriptFormat } from '../../src/core/model/nodes/nodeDoc';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { rules } from '../../src/core/review/rules/registry';
import { scriptNodes } from '../../src/core/model/scripts/registry';
import { Constraint } from '../../src/core/model/terrain/constraint';
import { contributions } from '../../src/extension/manifest/registry';
import { builtInRegistry } from '../../src/core/base/registry';
import { code, fieldTable, page, sections, table } from './markdown';

function nodePage(title: string, library: NodeLibrary): string {
  const list = (pins: readonly Pin[]): string =>
    pins
      .map(({ name, type }) => (type === 'exec' ? `▶${code(name)}` : `${code(name)} ${type}`))
      .join(', ');
  return page(
    title,
    'Each by its title and its `type` in the file. Settings are set on the node, and cannot be wired.',
    ...sections(
      [...library.values()],
      ({ category }) => category,
      (nodes) =>
        table(
          ['Node', 'Inputs', 'Outputs', 'Settings', 'What it does'],
          nodes.map((node) => {
            const { inputs, outputs } = node.pins(
              { type: node.type },
              { doc: scriptFormat.empty, catalog: emptyCatalog },
            );
            const settings = Object.keys(node.settings?.properties ?? {})
              .map(code)
              .join(', ');
            return [
              `**${node.title}** ${code(node.type)}`,
              list(inputs),
              list(outputs),
              settings,
              node.description,
            ];
          }),
        ),
    ),
  );
}

function commandPage(): string {
  const entries = contributions.flatMap(
    ({ commands = [] }) => commands as { command: string; title: string }[],
  );
  const rows = entries.map(({ command, title }) => {
    const action = actions.find(({ id }) => command === `hillfort.${id}`);
    return {
      group: action ? (action.group ?? 'Editor') : 'Files and project',
      cells: [title, (action && keysOf(action)) ?? '', code(command)],
    };
  });
  return page(
    'Commands and keys',
    'Each is in the Command Palette under "Hillfort", and can be rebound. On macOS, Ctrl is Cmd.',
    ...sections(
      rows,
      ({ group }) => group,
      (group) =>
        table(
          ['Command', 'Key', 'Id'],
          group.map(({ cells }) => cells),
        ),
    ),
  );
}

function usageOf(command: Command): string[] {
  const options = command.options
    .filter(({ hidden }) => !hidden)
    .map(({ flags, description }) => [code(flags), description]);
  return [
    `## ${command.name()}`,
    code(`hillfort ${command.name()} ${command.usage()}`.trim()),
    command.description(),
    table(['Option', 'Meaning'], options),
  ];
}

const topicPages = (): Record<string, string> => ({
  filters: page(
    'Filters',
    'Each runs from the editor with a preview, or as `hillfort filter ID FILE` with these flags.',
    ...[...filters(builtInRegistry).values()].flatMap(({ id, description, params }) => [
      `## ${id}`,
      description,
      fieldTable(params.properties, flagOf),
    ]),
    '## The constraint',
    'These limit where a filter acts.',
    fieldTable(Constraint.properties, flagOf),
  ),
  components: page(
    'Components',
    'Every component may have these fields, and then those of its type.',
    fieldTable(commonFields),
    ...builtInComponents.flatMap(({ type, description, fields, state, functions }) => [
      `## ${type}`,
      description +
        (functions.length > 0 ? ` Scripts can call ${functions.map(code).join(', ')}.` : ''),
      fieldTable({ ...fields.properties, ...state }),
    ]),
  ),
  'graph-kinds': page(
    'Kinds of graph',
    'Every node may have these fields, and then those of its kind.',
    fieldTable(nodeFields),
    ...builtInGraphKinds.flatMap(({ kind, description, fields }) => [
      `## ${kind}`,
      description,
      fieldTable(fields.properties),
    ]),
  ),
  'script-nodes': nodePage('Script nodes', scriptNodes(builtInRegistry)),
  'generator-nodes': nodePage('Generator nodes', generatorNodes(builtInRegistry)),
  rules: page(
    'Rules',
    'To turn one off, set it to `false` under `rules` in `hillfort.json`.',
    table(
      ['Rule', 'Severity', 'Finds'],
      [...rules(builtInRegistry).values()].map(({ id, severity, description }) => [
        code(id),
        severity,
        description,
      ]),
    ),
  ),
  commands: commandPage(),
  'command-line': page(
    'Command-line options',
    'See [the command line](../command-line.md) for examples and exit codes. `hillfort --trust COMMAND` runs the [plug-ins](../programming.md#plug-ins) of the project.',
    ...buildProgram(builtInRegistry)
      // A hidden command has no description.
      .commands.filter((command) => command.description())
      .flatMap(usageOf),
  ),
});

/** The pages of docs/reference, by name. */
export function referencePages(): Record<string, string> {
  const pages = topicPages();
  const links = Object.entries(pages).map(
    ([name, text]) => `- [${/^# (.*)/m.exec(text)![1]}](${name}.md)`,
  );
  return { ...pages, index: page('Reference', links.join('\n')) };
}
