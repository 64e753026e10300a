import { foldersOf, type ProjectConfig } from '../../model/config/config';
import { joinPath } from '../../base/paths';
import { readJson } from '../../records/readJson';
import { schemaProblems } from '../../records/validate';
import { errorAt, Playtest, stepProblem } from '../../model/playtests/playtest';

export function readPlaytest(text: string): Playtest {
  const json = readJson(text);
  const [problem] = schemaProblems(Playtest, json, 'The play-test');
  if (problem) throw errorAt(text, problem.path, problem.message);
  const playtest = json as Playtest;
  playtest.steps.forEach((step, index) => {
    const reason = stepProblem(step);
    if (reason) throw errorAt(text, ['steps', index], reason);
  });
  return playtest;
}

/** The level of a play-test, relative to the project's root. It may be given by name or as such a path. */
export const levelPathOf = ({ level }: Playtest, config: ProjectConfig): string =>
  /\.level\.json$/i.test(level) ? level : joinPath(foldersOf(config).levels, `${level}.level.json`);
