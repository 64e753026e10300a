import { Type } from '@sinclair/typebox';
import { emptyLevel, levelFormat, withRootRecord } from '../model/level/level';
import type { ProjectConfig } from '../model/config/config';
import { stemOf } from '../base/paths';
import { decodeText } from '../base/text';
import type { Importer } from '../io/importing/importer';
import type { Export } from '../io/unreal/actor';
import { importActors } from '../io/unreal/importActors';
import { isT3d, readT3d } from '../io/unreal/readT3d';
import { readUnrealJson } from '../io/unreal/readUnrealJson';
import type { MergeLevels } from '../io/unreal/reimport';
import { mergeDocs } from '../review/merge/mergeDocs';

// These stand above the io layer because importing again is a merge.

const params = Type.Partial(
  Type.Object({
    sourceName: Type.String({
      description:
        "The name by which importing again finds its entities, if not the Unreal export's file name.",
    }),
    prune: Type.Boolean({
      description: 'Remove the entities whose actors are no longer in the Unreal export.',
    }),
  }),
);

/** The ASCII at the start of a file, whether that is in UTF-8 or UTF-16. */
const startOf = (bytes: Uint8Array): string =>
  String.fromCharCode(...bytes.subarray(0, 8192).filter((byte) => byte > 0 && byte < 128));

function defineUnrealImporter(
  id: string,
  expects: string,
  recognises: (start: string) => boolean,
  read: (text: string, config: ProjectConfig) => Export,
): Importer<typeof params> {
  return {
    id,
    expects,
    params,
    accepts: ({ bytes }) => recognises(startOf(bytes)),
    async run({ name, bytes }, { sourceName = stemOf(name), prune }, { project, into }) {
      const level = into ?? withRootRecord(emptyLevel, 'settings', { name: stemOf(name) });
      const exported = read(decodeText(bytes), project.catalog.config);
      const kind = { format: levelFormat, catalog: project.catalog };
      const merge: MergeLevels = (versions) => mergeDocs(kind, versions);
      return importActors(exported, project, {
        source: sourceName,
        prune,
        target: { level, merge },
      });
    },
  };
}

export const unrealT3dImporter = defineUnrealImporter(
  'unreal-t3d',
  'Unreal actors as T3D text',
  isT3d,
  readT3d,
);

export const unrealJsonImporter = defineUnrealImporter(
  'unreal-json',
  'an Unreal level export in JSON',
  (start) => /^\s*([[{]|\/[/*])/.test(start),
  (text, config) => readUnrealJson(text, config.unreal?.typeIds),
);
