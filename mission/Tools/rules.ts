// This project's own rule. It runs as a level is edited, and in `hillfort --trust check`.
import { definePlugin, type PluginFinding, type ReadonlyLevel } from 'hillfort/plugin';
import type { Line } from './gameTypes.js';

const LETTERS_PER_SECOND = 15;

const secondsToRead = ({ text }: Line): number => Math.ceil(text.length / LETTERS_PER_SECOND);

function* hurriedLines(level: ReadonlyLevel): Iterable<PluginFinding> {
  for (const id of level.find({ component: 'Dialogue' })) {
    for (const [name, component] of Object.entries(level.componentsOf(id))) {
      if (component.type !== 'Dialogue') continue;
      const lines = component.lines as Line[];
      for (const [index, line] of lines.entries()) {
        const seconds = secondsToRead(line);
        if (line.seconds >= seconds) continue;
        const components = { [name]: { lines: lines.with(index, { ...line, seconds }) } };
        yield {
          message: `This line is shown for ${line.seconds} s, and takes ${seconds} s to read.`,
          at: { table: 'entities', id, path: ['components', name, 'lines', index] },
          fixes: [{ label: `Show it for ${seconds} s`, apply: (it) => it.update(id, { components }) }],
        };
      }
    }
  }
}

export default definePlugin({
  rules: [
    {
      id: 'hurried-line',
      description: 'A line of dialogue is gone before it can be read.',
      check: hurriedLines,
    },
  ],
});
