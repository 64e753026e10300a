export { configProblems, type DeclarationProblem } from './declarationProblems';
export { previewFile, type FilePreview, type Volume } from './filePreview';
export { linkedFolders } from './linkedFolders';
export { loadScripts } from './loadScripts';
export {
  configOf,
  findProjectRoot,
  isProjectRoot,
  openProject,
  openProjectOf,
  parseConfig,
  type Project,
} from './project';
export { readNamedLevel } from './readNamedLevel';
export { levelPathOf, readPlaytest } from './readPlaytest';
export { prefabNameOf, prefabPath } from './scanPrefabs';
