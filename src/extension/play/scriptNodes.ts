import * as vscode from 'vscode';
import { scriptFormat } from '../../core/model/nodes';
import { joinPath } from '../../core/base';
import type { Project } from '../../core/io/project';
import { RecordText } from '../../core/records';
import { scriptPath } from '../../core/model/scripts';

export const scriptUri = ({ root, catalog }: Project, name: string): vscode.Uri =>
  vscode.Uri.file(joinPath(root, scriptPath(catalog, name)));

/** VS Code knows breakpoints and stack frames by line. This finds the nodes on those lines. */
export class NodePositions {
  private readonly records;

  static async of(uri: vscode.Uri): Promise<NodePositions> {
    return new NodePositions(await vscode.workspace.openTextDocument(uri));
  }

  constructor(private readonly document: vscode.TextDocument) {
    this.records = new RecordText(scriptFormat, document.getText());
  }

  get isReadable(): boolean {
    return this.records.isWellFormed;
  }

  positionOf(node: string): vscode.Position | undefined {
    if (!this.records.doc.nodes.has(node)) return undefined;
    const span = this.records.locate({ table: 'nodes', id: node, onKey: true });
    return span && this.document.positionAt(span.offset);
  }

  /** At the start of a line, it means the first thing on that line. */
  nodeAt({ line, character }: vscode.Position): string | undefined {
    if (!this.isReadable || line >= this.document.lineCount) return undefined;
    const column = character || this.document.lineAt(line).firstNonWhitespaceCharacterIndex;
    const { pieces } = this.records.parsed;
    const { table, id } =
      pieces.all[pieces.indexAt(this.document.offsetAt(new vscode.Position(line, column)))];
    return table === 'nodes' ? id : undefined;
  }
}
