import { Type } from '@sinclair/typebox';
import { didYouMean, InputError, MAX_FILE_BYTES } from '../../core/base';
import { describeOversize, filterObstacle, runFilter } from '../../core/edit/filters';
import { Constraint } from '../../core/model/terrain';
import { registryOf } from '../../core/model/config';
import { applyChange, canApply, diffDocs, withDefaults } from '../../core/records';
import { filters } from '../../core/registry';
import type { Draft } from './draft';
import type { Fields } from './types';
import { checked } from './values';

export async function filterDraft(draft: Draft, id: string, given: Fields): Promise<void> {
  const { level, catalog, project } = draft;
  const known = filters(registryOf(catalog.config));
  const filter = known.get(id);
  if (!filter) throw new InputError(`There is no filter "${id}".${didYouMean(id, known.keys())}`);

  const limits = filter.unconstrained ? {} : Constraint.properties;
  const schema = Type.Object({ ...limits, ...filter.params.properties });
  const values = Object.entries(checked({ ...schema, required: [] }, given, [id]));
  const among = (fields: object): Fields =>
    Object.fromEntries(values.filter(([name]) => Object.hasOwn(fields, name)));
  const params = withDefaults(filter.params, among(filter.params.properties));
  const oversize =
    !filterObstacle(filter, level, params) && filter.oversize?.(level, params, MAX_FILE_BYTES);
  if (oversize) throw new InputError(describeOversize(oversize, MAX_FILE_BYTES));

  const context = { files: project.files, catalog, constraint: among(limits), progress() {} };
  const change = diffDocs(filter.title, level, await runFilter(filter, level, params, context));
  if (!canApply(draft.level, change))
    throw new InputError(`The level was edited while ${filter.title} ran. Await the filter first.`);
  draft.level = applyChange(draft.level, change);
}
