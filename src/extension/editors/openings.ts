import { setImmediate } from 'node:timers/promises';
import * as vscode from 'vscode';
import { LARGE_TEXT, MAX_EDITOR_BYTES, readText } from '../../core/base';
import { sketchTerrain } from '../../core/io/exporting';
import { gridOf } from '../../core/model/heightfield';
import type { Pose } from '../../core/scene/level';
import { levelFormat, type Level } from '../../core/model/level';
import { readRecordText, type RecordText } from '../../core/records';
import { disk } from '../../node/disk';
import { pathOf, type Projects } from '../projects';
import { allTabs, levelOfTab } from './tabs';
import { lengthOf } from './textEdits';
import { memoryKeyOf } from './view';

/** No opening counts for longer, since a view that fails or is hidden never draws. */
const LONGEST_MS = 15_000;

interface Opening {
  /** What is on disk, which the document may turn out not to hold. */
  ahead?: { readonly text: string; readonly records: RecordText<Level> };
  /** A PNG of its terrain. */
  sketch?: Uint8Array;
  isWanted: boolean;
  readonly ended: Promise<void>;
  end(): void;
}

const hasDocument = (uri: vscode.Uri): boolean =>
  vscode.workspace.textDocuments.some((document) => document.uri.toString() === uri.toString());

/**
 * The levels that have a tab but no picture yet. VS Code takes seconds to hand over a large text,
 * and in that time the file and its project are read from the disk.
 */
export class Openings implements vscode.Disposable {
  private readonly openings = new Map<string, Opening>();
  private readonly subscription = vscode.window.tabGroups.onDidChangeTabs((event) => {
    for (const uri of event.closed.flatMap((tab) => levelOfTab(tab) ?? [])) this.end(uri);
    this.beginAll();
  });

  constructor(
    private readonly projects: Projects,
    private readonly memento: vscode.Memento,
  ) {
    this.beginAll();
  }

  /** What a document holds. The disk's reading is used only if its text is the very same. */
  recordsOf(document: vscode.TextDocument): RecordText<Level> {
    const [opening, text] = [this.openings.get(document.uri.toString()), document.getText()];
    const { ahead } = opening ?? {};
    if (opening) Object.assign(opening, { ahead: undefined, isWanted: false });
    if (ahead?.text === text) return ahead.records;
    delete opening?.sketch;
    return readRecordText(levelFormat, text);
  }

  /** A still picture to show while the page loads. There is none until `recordsOf` has confirmed it. */
  takeSketch(uri: vscode.Uri): Uint8Array | undefined {
    const opening = this.openings.get(uri.toString());
    if (!opening || opening.isWanted) return undefined;
    const { sketch } = opening;
    delete opening.sketch;
    return sketch;
  }

  /** Heavy work on a document waits for this, so that its first picture has the processor. */
  async outOfTheWay(document: vscode.TextDocument): Promise<void> {
    const opening = this.openings.get(document.uri.toString());
    if (opening && lengthOf(document) >= LARGE_TEXT) await opening.ended;
  }

  end(uri: vscode.Uri): void {
    this.openings.get(uri.toString())?.end();
  }

  dispose(): void {
    this.subscription.dispose();
    for (const opening of this.openings.values()) opening.end();
  }

  private beginAll(): void {
    for (const tab of allTabs()) {
      const uri = tab.isActive && levelOfTab(tab);
      if (uri && uri.scheme === 'file' && !this.openings.has(uri.toString()) && !hasDocument(uri))
        this.begin(uri);
    }
  }

  private begin(uri: vscode.Uri): void {
    let resolve: () => void;
    const timer = setTimeout(() => opening.end(), LONGEST_MS);
    const opening: Opening = {
      isWanted: true,
      ended: new Promise((ended) => (resolve = ended)),
      end: () => {
        clearTimeout(timer);
        this.openings.delete(uri.toString());
        resolve();
      },
    };
    this.openings.set(uri.toString(), opening);
    // Whatever is wrong with the file is met again, and reported, when its document arrives.
    void Promise.allSettled([this.projects.of(uri), this.readAhead(uri, opening)]);
  }

  private async readAhead(uri: vscode.Uri, opening: Opening): Promise<void> {
    if ((await vscode.workspace.fs.stat(uri)).size > MAX_EDITOR_BYTES) return;
    const text = await readText(disk, pathOf(uri));
    if (!opening.isWanted) return;
    const records = readRecordText(levelFormat, text);
    opening.ahead = { text, records };
    // The document goes first, if it has arrived meanwhile.
    await setImmediate();
    const grid = records.problems.length === 0 ? gridOf(records.doc) : undefined;
    // A terrain with more samples than its text has letters would take longer than the text does.
    if (!opening.isWanted || !grid || text.length < Math.max(LARGE_TEXT, grid.width * grid.depth))
      return;
    const { camera } = this.memento.get<{ camera?: Pose }>(memoryKeyOf(uri), {});
    opening.sketch = sketchTerrain(records.doc, camera);
  }
}
