export { hiddenBuiltIn } from './hiddenBuiltIn';
export { testedLevelPath } from './playtests/testedLevel';
export { rules } from './registry';
export type { Finding, Fix, Rule } from './rule';
