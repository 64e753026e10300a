import assert from 'node:assert/strict';
import { getLanguageService } from 'vscode-json-languageservice';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { fileKinds } from '../../src/core/review/context/fileKinds';
import { JsonSource } from '../../src/core/review/language/jsonSource';
import { ProjectContext } from '../../src/core/review/context/projectContext';
import { levelFormat } from '../../src/core/model/level/level';
import { openProject } from '../../src/core/io/project/project';
import { fileSchema } from '../../src/core/records/jsonSchema';
import { corePath, disk } from '../../src/node/disk';
import { diagnosticsOf } from '../../src/server/diagnostics';
import { race, type Row } from '../measure';
import { referenceText } from '../reference';

const FILE = 'Levels/reference.level.json';
const uri = `file:///${FILE}`;
const beside = '`vscode-json-languageservice` with our schema';

const service = getLanguageService({});
const schema = JSON.parse(JSON.stringify(fileSchema(levelFormat)));
const peerDiagnostics = (document: TextDocument) =>
  service.doValidation(document, service.parseJSONDocument(document), {}, schema);

const sample = async () => new ProjectContext(await openProject(disk, corePath('sample')));

/** All three layers, as the server publishes them. The peer has only the first two. */
async function ourDiagnostics(source: JsonSource, projectContext: ProjectContext) {
  const report = await projectContext.answered(() => source.check(projectContext, FILE));
  return diagnosticsOf({ uri, path: FILE, source }, report);
}

export const rows: Row[] = [
  {
    job: 'Validate a whole level',
    beside,
    target: { faster: 6 },
    async measure() {
      const projectContext = await sample();
      return race(
        () => ourDiagnostics(new JsonSource(fileKinds.level, referenceText()), projectContext),
        () => peerDiagnostics(TextDocument.create(uri, 'json', 1, referenceText())),
        15,
      );
    },
  },
  {
    job: 'Diagnostics after a keystroke that breaks or mends the syntax',
    beside,
    target: { faster: 50 },
    async measure() {
      const projectContext = await sample();
      const source = new JsonSource(fileKinds.level, referenceText());
      const document = TextDocument.create(uri, 'json', 1, referenceText());
      const usual = (await ourDiagnostics(source, projectContext)).length;
      const offset = referenceText().indexOf('"Prop 2500"');
      // A quote is typed and deleted in turn.
      const keystroke = (isTyped: boolean) => ({
        offset,
        length: Number(isTyped),
        text: isTyped ? '' : '"',
      });
      let [ours, theirs] = [0, 0];
      return race(
        async () => {
          source.edit(keystroke(ours++ % 2 === 1));
          assert.equal(
            (await ourDiagnostics(source, projectContext)).length > usual,
            ours % 2 === 1,
          );
        },
        () => {
          const { length, text } = keystroke(theirs++ % 2 === 1);
          const range = {
            start: document.positionAt(offset),
            end: document.positionAt(offset + length),
          };
          return peerDiagnostics(TextDocument.update(document, [{ range, text }], theirs));
        },
      );
    },
  },
];
