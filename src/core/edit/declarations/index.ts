export { configEdits, withConfigEdits, type ConfigEdit } from './configEdits';
export { tidyDeclaration, unusedName } from './tidy';
