import { nodeGraphOf } from '../../context/parts';
import { memoized } from '../../../base/memo';
import { graphProblems } from '../../../model/nodes/graphProblems';
import type { Problem } from '../../../records/problem';
import type { Survey } from '../survey';

const problemsOf = memoized((survey: Survey) => graphProblems(nodeGraphOf(survey)));

/** The problems that the node editor shows, of one kind. */
export const wiringProblems = (survey: Survey, code: string): Problem[] =>
  problemsOf(survey).filter((problem) => problem.code === code);
