import { createLevel, type EditableLevel } from '../../src/api/edit';
import { folderWith } from '../../test/support/files';
import { race, type Row } from '../measure';

async function levelWith(entities: number): Promise<EditableLevel> {
  const file = `${folderWith({ 'hillfort.json': '{}' })}/Levels/field.level.json`;
  const level = await createLevel(file, { template: 'empty' });
  // Saved once already, so that the entities reach the file as edits of its text.
  await level.save();
  for (let index = 0; index < entities; index++) {
    level.add({
      name: `Lamp ${index}`,
      position: [index % 100, 0, Math.floor(index / 100)],
      components: { lamp: { type: 'light', intensity: 1 + (index % 7) } },
    });
  }
  return level;
}

const adding = (entities: number) => async () => (await levelWith(entities)).save();

const removing = (entities: number) => async () => {
  const level = await levelWith(entities);
  for (const id of level.find()) level.remove(id);
};

export const rows: Row[] = [
  {
    job: 'Add 10,000 entities through `hillfort/edit`, and save',
    beside: 'the same with 1,000',
    target: { atMost: 12 },
    measure: () => race(adding(10_000), adding(1000), 5),
  },
  {
    job: 'Add 10,000 entities through `hillfort/edit`, and remove them one by one',
    beside: 'the same with 1,000',
    target: { atMost: 15 },
    measure: () => race(removing(10_000), removing(1000), 3),
  },
];
