import { EventEmitter } from 'node:events';
import type {
  Connection,
  InitializeParams,
  Range,
  ServerCapabilities,
  TextDocumentContentChangeEvent,
} from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { LoadDraco } from '../core/io/models';
import { fileKinds, languageIdOf, type ProjectContext, type Scope } from '../core/review/context';
import {
  isForeignXml,
  JsonSource,
  openSource,
  relativeTo,
  type Report,
  type XmlSource,
} from '../core/review/language';
import type { Catalog } from '../core/model/catalog';
import {
  encodeText,
  joinPath,
  minimalEdit,
  readText,
  type Registry,
  type Span,
  type TextEdit,
} from '../core/base';
import { mayBeBatch } from '../core/records';
import { corePath, disk } from '../node/disk';
import { Projects } from './projects';

/** The most edits that are made in one call, well within the arguments that a call can take. */
const MAX_RUN = 10_000;

/** Registers the handlers of one feature, and returns the capabilities that announce it. */
export type Service = (workspace: Workspace) => ServerCapabilities;

export interface OpenFile {
  readonly uri: string;
  readonly path: string;
  readonly source: JsonSource | XmlSource;
  /** Absent for a file that is read from the disk. */
  version?: number;
}

/** A file within its project, ready to answer a request. */
export interface Context extends OpenFile {
  readonly projectContext: ProjectContext;
  readonly catalog: Catalog;
  /** Relative to the project's root. */
  readonly file: string;
}

export const rangeOf = ({ source: { lines } }: OpenFile, { offset, length }: Span): Range => ({
  start: lines.positionAt(offset),
  end: lines.positionAt(offset + length),
});

export const scopeOf = ({ kind, parsed }: JsonSource, catalog: Catalog): Scope => ({
  kind,
  doc: parsed.doc,
  catalog,
});

export const reportOf = ({ source, projectContext, file }: Context): Promise<Report> =>
  projectContext.answered(() => source.check(projectContext, file));

export const uriIn = ({ projectContext }: Context, file: string): string =>
  URI.file(joinPath(projectContext.project.root, file)).toString();

/** The files that the client has open, and their projects. */
export class Workspace {
  readonly events = new EventEmitter<{
    /** Its text or its project is not what it was. More edits follow at once if it may be a batch. */
    stale: [OpenFile, mayBeBatch?: boolean];
    checked: [Context, Report];
    closed: [uri: string];
  }>();
  private readonly open = new Map<string, OpenFile>();
  private readonly projects: Projects;

  constructor(
    readonly connection: Connection,
    readonly client: InitializeParams,
    readonly registry: Registry,
    readonly loadDraco: LoadDraco,
  ) {
    const withEdits = {
      ...disk,
      read: async (path: string) => {
        const file = this.openAt(path);
        return file ? encodeText(file.source.text) : disk.read(path);
      },
    };
    this.projects = new Projects(this, withEdits, () =>
      this.open.forEach((file) => this.events.emit('stale', file)),
    );
    connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
      const path = corePath(URI.parse(uri).fsPath);
      const kind = Object.values(fileKinds).find((each) => languageIdOf(each) === languageId);
      this.open.set(uri, { uri, path, version, source: openSource(path, text, kind) });
      this.changed(this.open.get(uri)!);
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      const file = this.open.get(uri);
      if (!file) return;
      applyChanges(file, contentChanges);
      file.version = version;
      this.changed(file, mayBeBatch(contentChanges));
    });
    // For clients that do not watch files, this is the time to look at the disk again.
    connection.onDidSaveTextDocument(() => {
      if (!this.projects.isWatching) this.projects.reloadSoon();
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      const file = this.open.get(uri);
      this.open.delete(uri);
      if (file) this.projects.touch(file.path);
      this.events.emit('closed', uri);
    });
  }

  get files(): OpenFile[] {
    return [...this.open.values()];
  }

  /** Nothing, if the file is not open or is not one of ours. */
  async contextOf(uri: string): Promise<Context | undefined> {
    const open = this.open.get(uri);
    if (!open) return undefined;
    const projectContext = await this.projects.around(open.path);
    const { project } = projectContext;
    const file = relativeTo(project, open.path);
    if (this.open.get(uri) !== open || isForeignXml(project, file)) return undefined;
    // The version is read through the open file, so that it is current after a wait.
    return {
      ...open,
      projectContext,
      catalog: project.catalog,
      file,
      get version() {
        return open.version;
      },
    };
  }

  /** Makes a request handler out of a function of the request's file. */
  handler<P extends { textDocument: { uri: string } }, R>(
    answer: (context: Context, params: P) => R | undefined | Promise<R | undefined>,
  ): (params: P) => Promise<R | null> {
    return async (params) => {
      const context = await this.contextOf(params.textDocument.uri);
      return (context && (await answer(context, params))) ?? null;
    };
  }

  /** Another file of the same project, as it is open or else as it is on the disk. */
  async neighbour(context: Context, file: string): Promise<Context> {
    const { root, files } = context.projectContext.project;
    const path = joinPath(root, file);
    const open = this.openAt(path) ?? {
      uri: uriIn(context, file),
      path,
      source: openSource(path, await readText(files, file)),
    };
    return { ...context, version: undefined, ...open, file };
  }

  private openAt(path: string): OpenFile | undefined {
    return this.files.find((file) => file.path === path);
  }

  private changed(file: OpenFile, isBatch = false): void {
    this.projects.touch(file.path);
    this.events.emit('stale', file, isBatch);
  }
}

/** Each change refers to the text after the one before. Those that run backwards are made together. */
function applyChanges({ source }: OpenFile, changes: TextDocumentContentChangeEvent[]): void {
  const run: TextEdit[] = [];
  const flush = (): void => void (run.length > 0 && source.edit(...run.splice(0)));
  for (const change of changes) {
    if (!('range' in change)) {
      flush();
      source.edit(minimalEdit(source.text, change.text));
      continue;
    }
    const { range, text } = change;
    const isBeforeLast = source.lines.offsetAt(range.end) < (run.at(-1)?.offset ?? 0);
    if (!isBeforeLast || run.length === MAX_RUN) flush();
    const [offset, end] = [range.start, range.end].map((at) => source.lines.offsetAt(at));
    run.push({ offset, length: end - offset, text });
  }
  flush();
}
