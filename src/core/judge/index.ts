export { Judge } from './judge.js';
export { getShippedJudgeModel, type JudgeModel, parseJudgeModel, serializeJudgeModel } from './model.js';
export { BUILT_IN_RULES } from './rules/catalog.js';
