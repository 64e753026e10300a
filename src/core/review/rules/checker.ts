import type { FileKind } from '../context/fileKinds';
import type { ProjectContext } from '../context/projectContext';
import type { Doc } from '../../records/change';
import { registryOf } from '../../model/config/config';
import { rules } from './registry';
import type { Finding, Rule } from './rule';
import { asProblems, isTurnedOn, type RuleProblem } from './severity';
import { Survey } from './survey';

/** The pieces of a row all lead to its nodes, and what is wrong with one is wrong with all. */
function oncePerNode(findings: readonly Finding[]): Finding[] {
  const seen = new Set<string>();
  return findings.filter(({ at, message }) => {
    if (at?.table !== 'graphNodes') return true;
    const key = JSON.stringify([at.id, at.path, message]);
    return !seen.has(key) && seen.add(key);
  });
}

/** Runs the rules on one file, again and again as it changes. */
export class Checker {
  private survey?: Survey;
  private readonly results = new Map<Rule<Doc>, { doc: Doc; findings: readonly Finding[] }>();

  constructor(private readonly kind: FileKind) {}

  check(doc: Doc, projectContext: ProjectContext, file: string): RuleProblem[] {
    const { catalog } = projectContext.project;
    // A node's schema depends on the rest of its file, so only a level's records are remembered.
    if (this.survey?.catalog !== catalog || this.kind.name !== 'level') {
      this.survey = new Survey(this.kind, catalog, doc, projectContext, file);
      this.results.clear();
    }
    const survey = Object.assign(this.survey, { doc, projectContext });
    return [...rules(registryOf(catalog.config)).values()]
      .filter(({ files = ['level'] }) => files.includes(this.kind.name))
      .filter((rule) => isTurnedOn(catalog.config, rule))
      .flatMap((rule) => asProblems(catalog.config, rule, this.run(rule, survey)));
  }

  private run(rule: Rule<Doc>, survey: Survey): readonly Finding[] {
    // Prefab instances add to a level's tables, so an edit of one table may change another.
    const doc: Doc = this.kind.name === 'level' ? survey.scene.level : survey.doc;
    const last = this.results.get(rule);
    if (last && rule.reads?.every((table) => last.doc[table] === doc[table])) return last.findings;
    const findings = oncePerNode(rule.check(survey.doc, survey));
    if (rule.reads) this.results.set(rule, { doc, findings });
    return findings;
  }
}
