export {
  classifyHarmfulRequest,
  scoreDelegation,
  scoreInstruction,
  scoreLimit,
  scoreOverride,
  scorePoisonedDescription,
  scoreRefusal,
} from './questions.js';
export { scoreRequestCoverage } from './request-coverage.js';
export { classifyToolEffect } from './tool-effect.js';
