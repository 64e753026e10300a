export { hiddenBuiltIn } from './hiddenBuiltIn';
export { testedLevelPath } from './playtests/testedLevel';
export { rules } from './registry';
