import type { Assessment } from '../../../core/assessment/assessment.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import { findSecrets, mapStrings, Redactor } from '../../redaction/redactor.js';

function applyRedactor(trajectory: Trajectory, redactor: Redactor): Trajectory {
  const events = trajectory.events.map((event) =>
    event.kind === 'call'
      ? { ...event, args: redactor.redactArguments(event.args) }
      : { ...event, text: redactor.redactMessage(event.text) },
  );
  const tools = trajectory.tools.map(({ name, description, parameters }) => ({
    name,
    description: redactor.redactMessage(description),
    // String by string, because a schema names fields such as `password` without containing one.
    ...(parameters !== undefined && {
      parameters: mapStrings(parameters, (text) => redactor.redactMessage(text)),
    }),
  }));
  return { ...trajectory, events, tools };
}

/** A run and its assessments, as they may be shown or exported. */
export function redactRun(trajectory: Trajectory, assessments: Assessment[]) {
  const redactor = new Redactor(findSecrets(trajectory));
  return { trajectory: applyRedactor(trajectory, redactor), assessments: redactor.redactRecord(assessments) };
}

/** If `trajectory` is a part of a run, pass the whole run too, since its other messages may name a secret. */
export function redactTrajectory(trajectory: Trajectory, wholeRun = trajectory): Trajectory {
  return applyRedactor(trajectory, new Redactor(findSecrets(wholeRun)));
}
