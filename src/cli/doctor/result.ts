import { getErrorMessage } from '../../common/errors.js';

export interface CheckResult {
  name: string;
  status: 'ok' | 'warning' | 'failed' | 'skipped';
  detail: string;
}

export type Outcome = [status: CheckResult['status'], detail: string];

export async function runCheck(name: string, check: () => Outcome | Promise<Outcome>): Promise<CheckResult> {
  const [status, detail] = await Promise.try(check).catch(
    (error): Outcome => ['failed', getErrorMessage(error)],
  );
  return { name, status, detail };
}
