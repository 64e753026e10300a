export {
  withNewScatterRule,
  withoutErasures,
  withoutGroup,
  withoutScatterRule,
  withScatterRule,
  withScatterRuleFrozen,
  withScatterRuleMoved,
} from './rules';
