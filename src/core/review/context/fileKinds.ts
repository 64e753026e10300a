import type { TObject } from '@sinclair/typebox';
import { levelFormat } from '../../model/level/level';
import { generatorFormat, scriptFormat } from '../../model/nodes/nodeDoc';
import { Playtest } from '../../model/playtests/playtest';
import { CONFIG_FILE, ProjectConfig } from '../../model/config/config';
import { baseName } from '../../base/paths';
import { defineFormat, type RecordFormat } from '../../records/format';

export type KindName = 'level' | 'script' | 'generator' | 'playtest' | 'project';

/** A kind of JSON file. Its language id is `hillfort-NAME`. */
export interface FileKind {
  readonly name: KindName;
  readonly title: string;
  /** The names of such files, as a glob. */
  readonly pattern: string;
  readonly format: RecordFormat;
  /** For a file that is one plain value, with no tables, format number or canonical layout. */
  readonly plain?: TObject;
}

/** Each top-level key is read as a record, so that all our files share one reader. */
const plainFile = (name: string, plain: TObject): Pick<FileKind, 'format' | 'plain'> => ({
  plain,
  format: defineFormat({
    name,
    sections: Object.entries(plain.properties).map(([key, schema]) => ({
      name: key,
      kind: 'record',
      description: schema.description ?? '',
      schema,
      expand: 1,
    })),
  }),
});

export const fileKinds: Readonly<Record<KindName, FileKind>> = {
  level: { name: 'level', title: 'Level', pattern: '*.level.json', format: levelFormat },
  script: { name: 'script', title: 'Script', pattern: '*.script.json', format: scriptFormat },
  generator: {
    name: 'generator',
    title: 'Generator',
    pattern: '*.generator.json',
    format: generatorFormat,
  },
  playtest: {
    name: 'playtest',
    title: 'Play-test',
    pattern: '*.playtest.json',
    ...plainFile('play-test', Playtest),
  },
  project: {
    name: 'project',
    title: 'Project',
    pattern: CONFIG_FILE,
    ...plainFile('project file', ProjectConfig),
  },
};

export const languageIdOf = ({ name }: FileKind): string => `hillfort-${name}`;

export function kindOfFile(path: string): FileKind | undefined {
  const name = baseName(path).toLowerCase();
  return Object.values(fileKinds).find(({ pattern }) =>
    pattern.startsWith('*') ? name.endsWith(pattern.slice(1)) : name === pattern,
  );
}

export const LIBRARY_FILE = /(?:^|\/)(editor|engine)\.xml$/i;
export const HILLFORT_FILE =
  /\.(level|script|generator|playtest)\.json$|(^|\/)(hillfort\.json|(editor|engine)\.xml)$/i;
