import { componentTypes } from '../../model/catalog/resolveComponents';
import { InputError } from '../../base/errors';
import { attributeValue } from '../../io/xml/attributes';
import { readAppearance, readComponents } from '../../io/library/readDefinition';
import { XmlFile } from '../../io/xml/xmlFile';
import type { ProjectConfig } from '../../model/config/config';
import { conflictMarkerProblems } from '../../records/conflictMarkers';
import { own } from '../../records/json';
import { schemaProblems } from '../../records/validate';
import { applyTextEdits, type Span, type TextEdit } from '../../base/text';
import { closest } from '../../base/words';
import { findDefinition } from '../../model/catalog/catalog';
import { namedFileOf, pathOfName } from '../../model/references/namedFiles';
import { scriptNameOf } from '../../model/scripts/scriptFiles';
import { xmlReferences } from '../references/xmlReferences';
import { extensionProblems, wrongExtension } from '../rules/declarations/values';
import { modelProblemsIn, unreadableModel } from '../rules/unreadableModel';
import { LineIndex } from './lineIndex';
import {
  MAX_PROBLEMS,
  reportOn,
  textFix,
  type PlacedProblem,
  type Report,
  type Source,
} from './source';
import type { ProjectContext } from '../context/projectContext';
import { elementsOf, schemaOfTag, type XmlRoot } from './xmlSchemas';
import { attributeOf, tagAt, tagsIn, type XmlTag } from '../../io/xml/xmlTags';

function unknownName(
  code: string,
  message: string,
  span: Span,
  word: string,
  among: Iterable<string>,
): PlacedProblem {
  const text = closest(word, among);
  return {
    severity: 'warning',
    code,
    message: text ? `${message} Did you mean "${text}"?` : message,
    span,
    fixes: text ? [textFix(`Change to "${text}"`, { ...span, text })] : [],
  };
}

/** The `editor.xml` or `engine.xml` of a doodad or Object. These are small, so each check reads it all. */
export class XmlSource implements Source {
  readonly lines: LineIndex;

  constructor(
    readonly root: XmlRoot,
    public text: string,
  ) {
    this.lines = new LineIndex(text);
  }

  edit(...edits: readonly TextEdit[]): void {
    this.text = applyTextEdits(this.text, edits);
    this.lines.edit(...edits);
  }

  check(projectContext: ProjectContext, file: string, limit = MAX_PROBLEMS): Report {
    const { rules } = projectContext.project.catalog.config;
    const problems = this.problems(projectContext, file).filter(
      ({ severity, code }) => severity === 'error' || own(rules, code) !== false,
    );
    return reportOn(
      problems,
      limit,
      ({ span }) => span.offset,
      (problem) => problem,
    );
  }

  private problems(projectContext: ProjectContext, file: string): PlacedProblem[] {
    const { text, root } = this;
    const conflicts = conflictMarkerProblems(text).map(
      ({ code, message, offset, length, repairs = [] }): PlacedProblem => {
        return {
          severity: 'error',
          code,
          message,
          span: { offset, length },
          fixes: repairs.map(({ label, ...edit }) => textFix(label, edit)),
        };
      },
    );
    if (conflicts.length > 0) return conflicts;
    const { project } = projectContext;
    const read =
      projectContext.ask(`xml ${file} ${text}`, [], () =>
        this.readerProblems(projectContext, file),
      ) ?? [];
    const tags = tagsIn(text);
    if (tags[0]?.name !== root || read[0]?.code === 'syntax') return read;
    const placed = tags.flatMap((tag) => this.tagProblems(tag, project.catalog.config));
    if (placed.some(({ severity }) => severity === 'error')) return placed;
    return [...placed, ...read, ...this.danglingNames(projectContext, file)];
  }

  /** The reader finds the models and images that are missing. This finds the other names that lead nowhere. */
  private danglingNames(projectContext: ProjectContext, file: string): PlacedProblem[] {
    const { catalog } = projectContext.project;
    return xmlReferences({ file, text: this.text, catalog }).flatMap((reference) => {
      const { space, name, owner, base, isResource } = reference;
      const report = (code: string, message: string, among: string[] = []): PlacedProblem =>
        unknownName(code, message, reference.span(), name, among);
      if (space === 'variables') {
        const exposed = own(catalog.scriptVariables, scriptNameOf(catalog, owner!) ?? '');
        const message = `${owner} exposes no variable "${name}".`;
        return exposed && !own(exposed, name)
          ? report('missing-member', message, Object.keys(exposed))
          : [];
      }
      const kind = namedFileOf(space);
      if (!kind || base !== undefined || isResource) return [];
      const message = `The project has no ${kind.noun} "${name}".`;
      if (space === 'doodad' || space === 'object')
        return findDefinition(catalog, space, name) ? [] : report('missing-definition', message);
      const scripts = Object.keys(catalog.scriptVariables);
      if (space === 'script')
        return scripts.includes(name) ? [] : report('missing-script', message, scripts);
      const path = pathOfName(catalog.config, kind, name);
      return path && projectContext.hasFile(path) !== false ? [] : report('missing-file', message);
    });
  }

  /** The library's reader has the last word, but stops at its first error and knows only its element. */
  private async readerProblems(
    projectContext: ProjectContext,
    file: string,
  ): Promise<PlacedProblem[]> {
    const { files, catalog } = projectContext.project;
    let xml: XmlFile | undefined;
    try {
      xml = new XmlFile(files, file, this.text);
      await (this.root === 'editor' ? readAppearance(xml) : readComponents(xml, catalog.config));
      const unreadable = await modelProblemsIn(projectContext, xml);
      return [
        ...xml.warnings.map((warning) => this.placed('warning', 'missing-file', warning)),
        ...unreadable.map((warning) => this.placed('warning', unreadableModel.id, warning)),
      ];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [this.placed('error', xml ? 'schema' : 'syntax', error)];
    }
  }

  private tagProblems(tag: XmlTag, config: ProjectConfig): PlacedProblem[] {
    const schema = schemaOfTag(this.root, tag, config);
    if (!schema) {
      const isEmpty = this.text[tag.end - 1] === '/';
      const problem = unknownName(
        'unknown-key',
        `<${tag.name}> is not a known element.`,
        tag.nameSpan,
        tag.name,
        Object.keys(elementsOf(this.root)),
      );
      return tag.depth === 1 ? [{ ...problem, fixes: isEmpty ? problem.fixes : [] }] : [];
    }
    const problems: PlacedProblem[] = [];
    const type = schema.additionalProperties ? attributeOf(tag, 'type') : undefined;
    if (type?.value.trim()) {
      const message = `"${type.value}" is not a built-in component type, and hillfort.json does not declare it.`;
      problems.push(
        unknownName(
          'unknown-component',
          message,
          type.valueSpan!,
          type.value.trim(),
          componentTypes(config).keys(),
        ),
      );
    }
    for (const { name, nameSpan, value, valueSpan: span = nameSpan } of tag.attributes) {
      const field = own(schema.properties, name);
      if (!field) {
        if (schema.additionalProperties || /^xmlns|:/.test(name)) continue;
        const unused = Object.keys(schema.properties).filter((key) => !attributeOf(tag, key));
        problems.push(
          unknownName(
            'unknown-key',
            `"${name}" is not a known attribute of <${tag.name}>.`,
            nameSpan,
            name,
            unused,
          ),
        );
      } else if (!value.includes('&')) {
        const [problem] = schemaProblems(field, attributeValue(field, value), name);
        for (const { message } of extensionProblems(field, attributeValue(field, value)))
          problems.push({ severity: 'error', code: wrongExtension.id, message, span, fixes: [] });
        if (problem) {
          const text = /\d,\d/.test(value)
            ? value.replace(/(\d),(\d)/g, '$1.$2')
            : problem.path.length === 0
              ? problem.meant?.toString()
              : undefined;
          const isFix =
            text !== undefined &&
            schemaProblems(field, attributeValue(field, text), name).length === 0;
          const fixes = isFix ? [textFix(`Change to "${text}"`, { ...span, text })] : [];
          problems.push({
            severity: 'error',
            code: 'schema',
            message: problem.message,
            span,
            fixes,
          });
        }
      }
    }
    return problems;
  }

  /** On the quoted value that the message names, if the element has it, and else on the element's name. */
  private placed(
    severity: PlacedProblem['severity'],
    code: string,
    { reason, place }: InputError,
  ): PlacedProblem {
    const { line = 1, column = 1 } = place;
    const offset = this.lines.offsetAt({ line: line - 1, character: Math.max(0, column - 1) });
    const named = tagAt(this.text, offset + 1)?.attributes.find(({ value }) =>
      reason.includes(`"${value.trim()}"`),
    );
    const { length } = /^<?\/?[\w:.-]*/.exec(this.text.slice(offset, offset + 80))![0];
    return {
      severity,
      code,
      message: reason,
      span: named?.valueSpan ?? { offset, length },
      fixes: [],
    };
  }
}
