import { execFile } from 'node:child_process';
import * as vscode from 'vscode';
import { messageOf, stemOf } from '../../core/base';
import { placeIn, PLAYTEST_SUFFIX, type Verdict } from '../../core/model/playtests';
import type { PlaytestReport } from '../../node/playtests';
import type { Feature, Services } from '../services';
import { cliOf } from '../cli';
import { trustVariableFor } from '../trust';
import { startDebugging } from './debugging';
import { openTarget } from './launch';
import { onPlayNews } from './playViews';
import { saveFirst } from './saveFirst';

const PATTERN = `**/*${PLAYTEST_SUFFIX}`;

type Result = Pick<PlaytestReport, 'passed' | 'message' | 'line'> & { printed?: readonly string[] };
/** `undefined` if it was stopped before its end. */
type Runner = (
  services: Services,
  file: vscode.Uri,
  token: vscode.CancellationToken,
) => Promise<Result | undefined>;

/** In a process of its own, so that the extension stays responsive and Cancel is immediate. */
const runSaved: Runner = async ({ context, projects }, file, token) => {
  const { root } = await projects.of(file);
  return new Promise((resolve, reject) => {
    const { program, script, env } = cliOf(context);
    const child = execFile(
      program,
      [script, 'play', '--json', file.fsPath],
      { env: { ...process.env, ...env, ...trustVariableFor(root) } },
      (error, stdout, stderr) => {
        if (token.isCancellationRequested) resolve(undefined);
        else if (stdout.startsWith('[')) resolve(JSON.parse(stdout)[0]);
        else reject(new Error(stderr || error?.message));
      },
    );
    token.onCancellationRequested(() => child.kill());
  });
};

const runHeadless: Runner = async (services, file, token) => {
  const unsaved = await saveFirst(services, file);
  const result = token.isCancellationRequested ? undefined : await runSaved(services, file, token);
  const notes = unsaved.map((name) => `${name} has unsaved edits, which were not tested.`);
  return result && { ...result, printed: [...notes, ...(result.printed ?? [])] };
};

const watch: Runner = async (services, file, token) => {
  const launch = { playtest: file.fsPath };
  const { view } = await openTarget(services, launch);
  const cancelling = token.onCancellationRequested(() => view.endpoint.tell('steer', 'stop'));
  let listener: vscode.Disposable | undefined;
  const verdict = await new Promise<Verdict | undefined>((resolve) => {
    listener = onPlayNews(view, (news) =>
      news.kind === 'judged' ? resolve(news.verdict) : news.kind === 'ended' && resolve(undefined),
    );
    void startDebugging(services, launch).then((started) => started || resolve(undefined));
  });
  for (const subscription of [listener, cancelling]) subscription?.dispose();
  if (verdict?.step === undefined) return verdict;
  return {
    ...verdict,
    line: placeIn((await vscode.workspace.openTextDocument(file)).getText(), [
      'steps',
      verdict.step,
    ]).line,
  };
};

async function runOne(
  run: vscode.TestRun,
  item: vscode.TestItem,
  result: () => Promise<Result | undefined>,
): Promise<void> {
  run.started(item);
  try {
    const { passed, message = '', line = 1, printed = [] } = (await result()) ?? {};
    for (const text of printed) run.appendOutput(`${text}\r\n`, undefined, item);
    if (passed === undefined) return run.skipped(item);
    if (passed) return run.passed(item);
    const location = new vscode.Location(item.uri!, new vscode.Position(line - 1, 0));
    run.failed(item, Object.assign(new vscode.TestMessage(message), { location }));
  } catch (error) {
    run.errored(item, new vscode.TestMessage(messageOf(error)));
  }
}

/** Lists the workspace's play-tests in the Test Explorer, to run or to watch. */
export const testExplorer: Feature = (services) => {
  const tests = vscode.tests.createTestController('hillfort', 'Hillfort play-tests');
  const add = (uri: vscode.Uri): void => {
    const item = tests.createTestItem(uri.toString(), stemOf(uri.path), uri);
    tests.items.add(Object.assign(item, { range: new vscode.Range(0, 0, 0, 0) }));
  };
  const discover = async (): Promise<void> =>
    (await vscode.workspace.findFiles(PATTERN))
      .filter((uri) => !tests.items.get(uri.toString()))
      .forEach(add);
  tests.resolveHandler = tests.refreshHandler = discover;
  const watcher = vscode.workspace.createFileSystemWatcher(PATTERN, false, true);
  watcher.onDidCreate(add);
  watcher.onDidDelete((uri) => tests.items.delete(uri.toString()));

  const profile = (label: string, kind: vscode.TestRunProfileKind, runner: Runner): void => {
    const handler = async (
      request: vscode.TestRunRequest,
      token: vscode.CancellationToken,
    ): Promise<void> => {
      // Run All can come from the palette before the Test Explorer has ever been shown.
      if (!request.include) await discover();
      const run = tests.createTestRun(request);
      const items = (request.include ?? [...tests.items].map(([, item]) => item)).filter(
        (item) => !request.exclude?.includes(item),
      );
      for (const item of items) {
        if (!token.isCancellationRequested)
          await runOne(run, item, () => runner(services, item.uri!, token));
      }
      run.end();
    };
    tests.createRunProfile(label, kind, handler, true);
  };
  profile('Run', vscode.TestRunProfileKind.Run, runHeadless);
  profile('Watch', vscode.TestRunProfileKind.Debug, watch);
  return [tests, watcher];
};
