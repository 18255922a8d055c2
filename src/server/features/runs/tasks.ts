import type { Assessment } from '../../../core/assessment/assessment.js';
import type { Service } from '../../service.js';
import type { EndRequest, EndResult, StepRequest } from './service.js';

export function appendStep({ runs }: Service, request: StepRequest): Promise<Assessment> {
  return runs.append(request);
}

export function endRun({ runs }: Service, request: EndRequest): Promise<EndResult> {
  return runs.end(request);
}

declare module '../../workers/tasks.js' {
  interface Tasks {
    appendStep: { input: StepRequest; output: Assessment };
    endRun: { input: EndRequest; output: EndResult };
  }
}
