import assert from 'node:assert/strict';
import { registryTrusting } from '../../src/api/trust';
import { openProject } from '../../src/core/io/project/project';
import { fileKinds } from '../../src/core/review/context/fileKinds';
import { ProjectContext } from '../../src/core/review/context/projectContext';
import { JsonSource } from '../../src/core/review/language/jsonSource';
import { disk } from '../../src/node/disk';
import { sampleWith } from '../../test/support/files';
import { race, type Row } from '../measure';
import { referenceText } from '../reference';

const FILE = 'Levels/reference.level.json';

/** Each goes through every entity, as the manual's example does, and finds one. */
const ruleText = (_: unknown, index: number): string => `{
  id: 'rule-${index}',
  description: 'A name is taken.',
  check: (level) => [...level.entities].filter(([, entity]) => entity.name === 'Prop 250${index}')
    .map(([id]) => ({ message: 'This name is taken.', at: { table: 'entities', id } })),
}`;

export const rows: Row[] = [
  {
    job: 'A full check with ten simple plug-in rules',
    beside: 'The same without them',
    target: { atMost: 1.3 },
    async measure() {
      const root = sampleWith({
        'hillfort.json': '{"plugins": ["ten.ts"]}',
        'ten.ts': `export default { rules: [${Array.from({ length: 10 }, ruleText)}] };`,
      });
      const [ours, plain] = [
        await openProject(disk, root, registryTrusting(true)),
        await openProject(disk, root),
      ].map((project) => {
        const context = new ProjectContext(project);
        return () => {
          const source = new JsonSource(fileKinds.level, referenceText());
          return context.answered(() => source.check(context, FILE));
        };
      });
      assert.equal((await ours()).warnings, (await plain()).warnings + 10);
      return race(ours, plain, 15);
    },
  },
];
