export { filters, findFilter } from './filters';
export { importerFor, importers } from './importers';
