import { getShippedJudgeModel, type JudgeModel } from '../judge/index.js';
import { getGeneralMonitor, type Monitor } from '../monitor/index.js';
import { DEFAULT_POLICY, type Policy } from '../policy/index.js';

/** Everything that decides a verdict. Each tenant has its own. */
export interface Profile {
  judge: JudgeModel;
  policy: Policy;
  monitor?: Monitor | undefined;
}

export function getDefaultProfile(): Profile {
  return { judge: getShippedJudgeModel(), policy: DEFAULT_POLICY, monitor: getGeneralMonitor() };
}
