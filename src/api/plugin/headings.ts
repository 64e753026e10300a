import { Type } from '@sinclair/typebox';
import { titleOf } from '../../core/base';
import type { Filter } from '../../core/edit/filters';
import type { FilterHeading, Heading } from '../../core/model/catalog';
import { variableSchemas, type Variables } from '../../core/model/config';
import type { PluginCommand, PluginFilter } from './types';

export const headingOf = ({
  id,
  title = titleOf(id),
  description = '',
}: PluginCommand | PluginFilter): Heading => ({ id, title, description });

export const filterHeadingOf = (filter: PluginFilter): FilterHeading => ({
  ...headingOf(filter),
  params: JSON.parse(JSON.stringify(filter.params ?? {})) as Variables,
  terrain: filter.terrain === true,
});

/** All that a form or a list of flags needs. */
export const describedFilter = ({
  params,
  terrain,
  ...heading
}: FilterHeading): Omit<Filter, 'run'> => ({
  ...heading,
  params: Type.Object(variableSchemas(params, {})),
  withoutTerrain: !terrain,
  unconstrained: !terrain,
  isPlugin: true,
});
