import { Permitted } from '../api/principal';
import type { JudgedCall } from './run-view-model';

/** The callbacks that a run's page gives to its components. */
export interface RunActions {
  /** The gate decided during the run, and not afterwards. */
  isLive: boolean;
  showEntry(index: number): void;
  showMessage(message: number): void;
  explainCall(call: JudgedCall): void;
  /** Absent for a run that is not stored. */
  correctCall: ((call: JudgedCall) => void) | undefined;
}

interface CallButtonsProps {
  call: JudgedCall;
  actions: RunActions;
  className?: string;
}

export function CallButtons({ call, actions: { explainCall, correctCall }, className }: CallButtonsProps) {
  return (
    <>
      <Permitted route="POST /v1/attributions">
        <button type="button" className={className} onClick={() => explainCall(call)}>
          Explain
        </button>
      </Permitted>
      {correctCall && (
        <Permitted route="POST /v1/corrections">
          <button type="button" className={className} onClick={() => correctCall(call)}>
            Correct
          </button>
        </Permitted>
      )}
    </>
  );
}
