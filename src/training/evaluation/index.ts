export {
  type Assess,
  type Comparison,
  compareJudges,
  createAssessor,
  type Evaluation,
  evaluateRecords,
  type Summary,
} from './evaluate.js';
export { METRIC_NAMES, METRICS } from './metrics.js';
