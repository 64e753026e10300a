import { basename } from 'node:path';
import { Scope, Source, StackFrame } from '@vscode/debugadapter';
import type { DebugProtocol } from '@vscode/debugprotocol';
import type { ShownValue, Stop } from '../../core/model/playtests';
import type { Project } from '../../core/io/project';
import { asText } from '../../core/model/scripts';
import { NodePositions, scriptUri } from './scriptNodes';

const SCOPES = ['Event', 'Pins', 'Variables'];

function describe({ value, entityName }: ShownValue): string {
  const text = typeof value === 'string' ? JSON.stringify(value) : asText(value);
  return entityName === undefined ? text : `${text} (${entityName})`;
}

/** A stop, in the debug protocol's terms. A frame's id is its index. */
export class StopInspector {
  constructor(
    readonly stop: Stop,
    private readonly project: Project,
  ) {}

  async frames(): Promise<StackFrame[]> {
    const { frames } = this.stop;
    const positions = new Map<string, NodePositions>();
    for (const script of new Set(frames.map(({ script }) => script))) {
      positions.set(script, await NodePositions.of(scriptUri(this.project, script)));
    }
    return frames.map(({ script, node, title }, id) => {
      const { fsPath } = scriptUri(this.project, script);
      const { line = 0, character = 0 } = positions.get(script)!.positionOf(node) ?? {};
      return new StackFrame(
        id,
        title,
        new Source(basename(fsPath), fsPath),
        line + 1,
        character + 1,
      );
    });
  }

  scopes(frame: number): Scope[] {
    return SCOPES.map((name, index) => new Scope(name, frame * SCOPES.length + index + 1)).filter(
      ({ variablesReference }) => this.valuesOf(variablesReference).length > 0,
    );
  }

  variables(reference: number): DebugProtocol.Variable[] {
    return this.valuesOf(reference).map((shown) => ({
      name: shown.name,
      value: describe(shown),
      evaluateName: shown.name,
      variablesReference: 0,
    }));
  }

  /** Looks a name up. Nothing is ever evaluated as code. */
  lookUp(frame: number, name: string): string | undefined {
    const all = this.scopes(frame).flatMap(({ variablesReference }) =>
      this.variables(variablesReference),
    );
    return all.findLast((variable) => variable.name === name.trim())?.value;
  }

  private valuesOf(reference: number): readonly ShownValue[] {
    const frame = this.stop.frames[Math.floor((reference - 1) / SCOPES.length)];
    return frame ? [frame.event, frame.pins, frame.variables][(reference - 1) % SCOPES.length] : [];
  }
}
