import { registryOf } from '../../model/config/config';
import type { Level } from '../../model/level/level';
import { NavMeshFull } from '../../scene/navigation/navMesh';
import type { FileKind } from '../context/fileKinds';
import type { ProjectContext } from '../context/projectContext';
import { rules } from './registry';
import { asProblems, isTurnedOn, type RuleProblem } from './severity';
import { Survey } from './survey';

/** How long slow rules run before they let other work in, in milliseconds. */
const SLICE = 30;

class Superseded extends Error {}

/** A level that is too large to search is not wrong for that, and the other rules still run. */
function unlessTooLarge(error: unknown): [] {
  if (error instanceof NavMeshFull) return [];
  throw error;
}

/** Runs the rules that are too slow for a keystroke. Their findings stand until they are run again. */
export class SlowChecker {
  private survey?: Survey;
  private problems: readonly RuleProblem[] = [];
  private runs = 0;

  constructor(private readonly kind: FileKind) {}

  /** What was found last, on the records that are still there. */
  problemsIn(level: Level): RuleProblem[] {
    return this.problems.filter(({ at }) => !at || level[at.table as keyof Level].has(at.id));
  }

  /** Ends a run that is under way. */
  cancel(): void {
    this.runs++;
  }

  /** True if it was not cancelled, and its findings differ from the last run's. */
  async check(level: Level, projectContext: ProjectContext, file: string): Promise<boolean> {
    const run = ++this.runs;
    const { catalog } = projectContext.project;
    if (this.survey?.catalog !== catalog)
      this.survey = new Survey(this.kind, catalog, level, projectContext, file);
    const survey = Object.assign(this.survey, { doc: level, projectContext });
    let sliceBegan = Date.now();
    const pause = async (): Promise<void> => {
      if (Date.now() - sliceBegan > SLICE) {
        await new Promise((resolve) => setTimeout(resolve));
        sliceBegan = Date.now();
      }
      if (run !== this.runs) throw new Superseded();
    };
    const problems: RuleProblem[] = [];
    try {
      for (const rule of rules(registryOf(catalog.config)).values()) {
        if (!rule.checkAtRest || !isTurnedOn(catalog.config, rule)) continue;
        const findings = await rule.checkAtRest(level, survey, pause).catch(unlessTooLarge);
        for (const problem of asProblems(catalog.config, rule, findings)) problems.push(problem);
        await pause();
      }
    } catch (error) {
      if (error instanceof Superseded) return false;
      throw error;
    }
    const isNews = JSON.stringify(problems) !== JSON.stringify(this.problems);
    this.problems = problems;
    return isNews;
  }
}
