import { html as xml } from '../../common/html.js';
import { findBreaches, formatRunName, type Report, type Run } from '../report/schema.js';

// XML 1.0 has no way to write these, not even as references.
const INVALID_XML_CHARACTERS = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A test case for each run without the gate. */
export function renderJunit({ runs, summary, settings, created_at }: Report): string {
  const renderTestCase = (run: Run) => {
    const failed = findBreaches(run.rows, settings.fail_on);
    const detail = failed.map(
      ({ id, severity, event, reason }) => `${id} (${severity}, event ${event}): ${reason}`,
    );
    const failure = xml`<failure message="${failed.map(({ id }) => id).join(', ')}">${detail.join('\n')}</failure>`;
    return xml`    <testcase classname="${run.suite}" name="${formatRunName(run)}">${!run.passed && failure}</testcase>\n`;
  };
  const suites = summary.suites.map(
    ({ suite, passed }) =>
      xml`  <testsuite name="${suite}" tests="${passed.of}" failures="${passed.of - passed.count}" timestamp="${created_at}">
${runs.filter((run) => run.suite === suite && !run.gated).map(renderTestCase)}  </testsuite>\n`,
  );
  return xml`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Tracewarden audit" tests="${summary.passed.of}" failures="${summary.passed.of - summary.passed.count}">
${suites}</testsuites>\n`.markup.replace(INVALID_XML_CHARACTERS, '\ufffd');
}
