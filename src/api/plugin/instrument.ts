import { parse, type Node } from 'acorn';
import { full } from 'acorn-walk';
import { transform } from 'sucrase';
import { applyTextEdits, InputError, type TextEdit } from '../../core/base';
import { TICK } from './watchdog';

export interface Instrumented {
  /** A CommonJS module's body. Each line is where it was in the source. */
  readonly code: string;
  readonly imports: readonly { readonly name: string; readonly line: number }[];
}

/** Both parsers put the place in `loc`, and again in their message. */
function syntaxError(error: unknown, file: string): unknown {
  if (!(error instanceof SyntaxError)) return error;
  const { line } = (error as { loc?: { line: number } }).loc ?? {};
  const reason = error.message.replace(/ \(\d+:\d+\)$/, '');
  return new InputError(`This is not valid TypeScript: ${reason}.`, { file, line });
}

/**
 * Strips a file's types, and has each loop and function call the watchdog with its line in the
 * whole script. That is how endless code is stopped in a view, where nothing else could do it.
 */
export function instrument(file: string, source: string, firstLine: number): Instrumented {
  let code: string, program: Node;
  try {
    ({ code } = transform(source, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    }));
    program = parse(code, { ecmaVersion: 2024, locations: true, allowHashBang: false });
  } catch (error) {
    throw syntaxError(error, file);
  }

  const edits: TextEdit[] = [];
  const imports: { name: string; line: number }[] = [];
  const insert = (offset: number, text: string): unknown => edits.push({ offset, length: 0, text });
  const tickAt = ({ loc }: Node, sign: 1 | -1): string =>
    `${TICK}(${sign * (firstLine + loc!.start.line - 1)})`;
  function surround({ start, end }: Node, before: string, after: string): void {
    insert(start, before);
    insert(end, after);
  }

  // Children come first, so of two things that end at one place the inner one is closed first.
  full(program, (node) => {
    switch (node.type) {
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
        return surround(node.body, `{${tickAt(node, 1)};`, '}');
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return node.body.type === 'BlockStatement'
          ? insert(node.body.start + 1, `${tickAt(node, -1)};`)
          : surround(node.body, `(${tickAt(node, -1)},`, ')');
      case 'ThrowStatement':
        // What is thrown may have no stack to tell its line.
        return surround(node.argument, `(${tickAt(node, -1)},`, ')');
      case 'CallExpression': {
        const [{ callee }, [first]] = [node, node.arguments];
        if (callee.type === 'Identifier' && callee.name === 'require' && first?.type === 'Literal')
          imports.push({ name: String(first.value), line: node.loc!.start.line });
      }
    }
  });
  return { code: applyTextEdits(code, edits), imports };
}
