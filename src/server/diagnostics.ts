import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver';
import { count, messageOf } from '../core/base';
import { JsonSource, type PlacedProblem, type Report } from '../core/review/language';
import { rangeOf, reportOf, type OpenFile, type Service } from './workspace';

/** After this long without typing, malformed text is read again as a whole. */
const IDLE_MS = 600;
/** The batches of one large edit come closer together than this, and are checked as one. */
const BATCH_MS = 400;
/** After this long, the slow rules run. */
const REST_MS = 1000;

export const diagnosticOf = (
  file: OpenFile,
  { span, severity, code, message }: PlacedProblem,
): Diagnostic => ({
  range: rangeOf(file, span),
  severity: severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
  source: 'hillfort',
  code,
  message,
});

export function diagnosticsOf(
  file: OpenFile,
  { placedProblems, errors, warnings }: Report,
): Diagnostic[] {
  const diagnostics = placedProblems.map((placedProblem) => diagnosticOf(file, placedProblem));
  if (errors + warnings === placedProblems.length) return diagnostics;
  return diagnostics.concat({
    range: rangeOf(file, { offset: 0, length: 0 }),
    severity: DiagnosticSeverity.Information,
    source: 'hillfort',
    code: 'capped',
    message: `Only ${placedProblems.length} of ${count(errors + warnings, 'problem')} are shown. "hillfort check --all" lists them all.`,
  });
}

export const serveDiagnostics: Service = (workspace) => {
  const { connection, events } = workspace;
  const timers = new Map<string, NodeJS.Timeout>();

  function schedule(uri: string, delay: number, job = (): Promise<void> => publish(uri)): void {
    clearTimeout(timers.get(uri));
    const run = (): void => {
      job().catch((error) =>
        connection.console.error(
          `${uri} could not be checked: ${(error as Error).stack ?? messageOf(error)}`,
        ),
      );
    };
    timers.set(uri, setTimeout(run, delay));
  }

  async function publish(uri: string, hasRested = false): Promise<void> {
    const timer = timers.get(uri);
    const context = await workspace.contextOf(uri);
    const report = context && (await reportOf(context));
    // A later check has been asked for, or the file was closed.
    if (timers.get(uri) !== timer) return;
    void connection.sendDiagnostics({
      uri,
      version: context?.version,
      diagnostics: report ? diagnosticsOf(context, report) : [],
    });
    if (!report) return;
    events.emit('checked', context, report);
    const { source } = context;
    if (!(source instanceof JsonSource)) return;
    if (source.isProvisional) schedule(uri, IDLE_MS, () => (source.reread(), publish(uri)));
    else if (!hasRested) {
      schedule(uri, REST_MS, async () => {
        if (await source.checkAtRest(context.projectContext, context.file))
          await publish(uri, true);
      });
    }
  }

  events.on('stale', ({ uri }, mayBeBatch) => schedule(uri, mayBeBatch ? BATCH_MS : 0));
  events.on('closed', (uri) => {
    clearTimeout(timers.get(uri));
    timers.delete(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  return {};
};
