import type { ColorInformation } from 'vscode-languageserver';
import { JsonSource } from '../core/review/language';
import { rangeOf, type Context, type Service } from './workspace';

const COLOR = /(?<=["'])#([\da-f]{2})([\da-f]{2})([\da-f]{2})(?=["'])/gi;

function colorsIn(context: Context, text: string, origin: number): ColorInformation[] {
  return Array.from(text.matchAll(COLOR), ({ 0: written, 1: r, 2: g, 3: b, index }) => {
    const [red, green, blue] = [r, g, b].map((hex) => parseInt(hex, 16) / 255);
    return {
      range: rangeOf(context, { offset: origin + index, length: written.length }),
      color: { red, green, blue, alpha: 1 },
    };
  });
}

export const serveColors: Service = (workspace) => {
  workspace.connection.onDocumentColor(async ({ textDocument }) => {
    const context = await workspace.contextOf(textDocument.uri);
    if (!context) return [];
    const { source } = context;
    if (!(source instanceof JsonSource)) return colorsIn(context, source.text, 0);
    const { pieces, format } = source.parsed;
    return pieces.all
      .filter(({ table, text }) => !format.sections.get(table)?.packing && text.includes('#'))
      .flatMap((piece) => colorsIn(context, piece.text, pieces.offsetOf(piece)));
  });
  workspace.connection.onColorPresentation(({ color: { red, green, blue } }) => {
    const digits = [red, green, blue].map((share) =>
      Math.round(share * 255)
        .toString(16)
        .padStart(2, '0'),
    );
    return [{ label: `#${digits.join('')}` }];
  });
  return { colorProvider: true };
};
