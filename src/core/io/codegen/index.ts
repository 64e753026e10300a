export { cHeaderOf, USUAL_PREFIX } from './cHeader';
export { readProjectTypes, type ProjectTypes } from './projectTypes';
export { typescriptOf } from './typescript';
