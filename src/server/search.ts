import type { Location, Range, TextDocumentPositionParams } from 'vscode-languageserver';
import { joinPath, type Span } from '../core/base';
import { openProject } from '../core/io/project';
import { registryOf } from '../core/model/config';
import { cursorAt, JsonSource, LineIndex } from '../core/review/language';
import { ReferenceIndex, type Reference } from '../core/review/references';
import { uriIn, type Context, type OpenFile, type Workspace } from './workspace';

/** The index of a request's project, with the client's open files in place of those on disk. */
export class Search {
  private constructor(
    readonly index: ReferenceIndex,
    private readonly context: Context,
    /** The open files as they were at the start, by their paths in the project. */
    private readonly openAt: (file: string) => OpenFile | undefined,
  ) {}

  static async start(workspace: Workspace, context: Context): Promise<Search> {
    const { root, files, catalog } = context.projectContext.project;
    const open = new Map(workspace.files.map((file) => [file.path, { ...file }]));
    const openAt = (file: string): OpenFile | undefined => open.get(joinPath(root, file));
    // The server's own catalog is a moment behind the files, which a second rename would notice.
    const fresh = await openProject(files, '', registryOf(catalog.config));
    const index = new ReferenceIndex({ ...fresh, root }, (file) => {
      const source = openAt(file)?.source;
      return source instanceof JsonSource ? source.parsed : undefined;
    });
    return new Search(index, context, openAt);
  }

  referenceUnder({ position }: TextDocumentPositionParams): Promise<Reference | undefined> {
    const { source, file } = this.context;
    const offset = source.lines.offsetAt(position);
    const record = source instanceof JsonSource ? cursorAt(source.parsed, offset)?.at : undefined;
    return this.index.referenceAt(file, offset, record);
  }

  documentOf(file: string): { uri: string; version: number | null } {
    const { uri = uriIn(this.context, file), version = null } = this.openAt(file) ?? {};
    return { uri, version };
  }

  /** Turns the spans of a file into ranges. */
  async rangesIn(file: string): Promise<(span: Span) => Range> {
    const lines = this.openAt(file)?.source.lines ?? new LineIndex(await this.index.text(file));
    return ({ offset, length }) => ({
      start: lines.positionAt(offset),
      end: lines.positionAt(offset + length),
    });
  }

  /** At most `limit` for each file. */
  async locationsOf(references: readonly Reference[], limit = Infinity): Promise<Location[]> {
    const locations: Location[] = [];
    for (const file of new Set(references.map(({ file }) => file))) {
      const [{ uri }, rangeOf] = [this.documentOf(file), await this.rangesIn(file)];
      const own = references.filter((each) => each.file === file).slice(0, limit);
      const spans = own.map((each) => each.span()).sort((a, b) => a.offset - b.offset);
      for (const span of spans) locations.push({ uri, range: rangeOf(span) });
    }
    return locations;
  }
}
