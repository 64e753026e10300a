export { testedLevelPath } from './playtests/testedLevel';
export { rules } from './registry';
