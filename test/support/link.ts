import { readFileSync } from 'node:fs';
import { pathWithin } from '../../src/core/base/paths';
import { openProjectOf } from '../../src/core/io/project/project';
import type { Entity } from '../../src/core/model/components/entity';
import { levelFormat, type Level } from '../../src/core/model/level/level';
import { RecordText } from '../../src/core/records/recordText';
import { resolveScene } from '../../src/core/scene/level/scene';
import { corePath, disk } from '../../src/node/disk';
import { LiveLink, type LinkStatus, type LiveLinkOptions } from '../../src/node/link/liveLink';

/** The editor's end of a live link on a level's file, without VS Code. It never writes the file. */
export async function linkTo(path: string, options: LiveLinkOptions = {}) {
  const project = await openProjectOf(disk, corePath(path));
  const file = pathWithin(project.root, corePath(path))!;
  const link = await LiveLink.start({
    onStatus: (status) => (editor.status = status),
    onProblem: (message) => editor.problems.push(message),
    ...options,
  });
  const editor = {
    link,
    project,
    file,
    url: link.url,
    level: new RecordText(levelFormat, readFileSync(path, 'utf8')).assertSound().doc,
    status: { games: 0, players: [] } as LinkStatus,
    problems: [] as string[],
    scene: () => resolveScene(editor.level, project.catalog),
    edit: (edit: (level: Level) => Level) => link.show((editor.level = edit(editor.level))),
    /** Changes or adds an entity. `undefined` removes it. */
    update: (id: string, fields: Entity | undefined) =>
      editor.edit((level) => ({
        ...level,
        entities: level.entities.set(id, fields && { ...level.entities.get(id), ...fields }),
      })),
    close: () => link.close(),
  };
  link.open(project, file, editor.level);
  return editor;
}
