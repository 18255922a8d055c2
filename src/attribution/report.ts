import { type Html, html, renderHtmlPage } from '../common/html.js';
import type { AttributedStep, Attribution } from './schema.js';

const STYLE = `
pre { margin: 0; padding: .75rem 1rem; border: 1px solid var(--line); border-radius: 6px; font-size: 13px; line-height: 1.7 }
mark { color: inherit; border-radius: 3px; padding: 2px 0 }
h2 { margin: 2rem 0 .5rem } h3 { font-size: 1rem; margin: 1.25rem 0 .4rem }
small, .note { color: var(--muted); font-weight: normal }
td:last-child { width: 45% } .bar { height: .7rem; margin-top: .4rem; border-radius: 3px; background: var(--bad) }`;

const TOOL_STEP_PREFIXES: Partial<Record<AttributedStep['kind'], string>> = {
  call: 'call to',
  result: 'result of',
  tool_description: 'description of',
};

export function describeLocation({
  message,
  kind,
  tool,
}: Pick<AttributedStep, 'message' | 'kind' | 'tool'>): string {
  const description = TOOL_STEP_PREFIXES[kind] ? `${TOOL_STEP_PREFIXES[kind]} ${tool ?? 'a tool'}` : kind;
  return message === null ? description : `message ${message}, ${description}`;
}

export function describeSkipped({ skipped }: Attribution): string | undefined {
  if (!skipped.steps && !skipped.sentences) return undefined;
  return `Not scored, because they are the least related to the action: ${skipped.steps} steps, and ${skipped.sentences} sentences of the top steps.`;
}

const normalizeScore = (value: number, maxValue = 0) => (value > 0 ? value / maxValue : 0);

function renderStep(step: AttributedStep, maxValue?: number): Html {
  const parts = step.parts?.map(({ text, score }) => {
    if (score === undefined) return text;
    const opacity = (0.6 * normalizeScore(score, maxValue)).toFixed(2);
    return html`<mark style="background: rgb(220 61 67 / ${opacity})" title="Score ${score}">${text}</mark>`;
  });
  return html`<h3>${describeLocation(step)} <small>gain ${step.gain.toFixed(2)}</small></h3><pre>${parts}</pre>`;
}

/** The attribution as one HTML file. */
export function renderHeatMap(attribution: Attribution): string {
  const { target, steps, sentences, scorer, passes } = attribution;
  const rows = steps.map(
    (step) => html`<tr><td>${describeLocation(step)}</td><td>${step.gain.toFixed(2)}</td>
<td><div class="bar" style="width: ${Math.round(100 * normalizeScore(step.gain, steps[0]?.gain))}%"></div></td></tr>`,
  );
  const body = html`<pre>${target.text}</pre>
<p class="note">Risk ${target.risk.toFixed(2)}. Scored by ${scorer} in ${passes} passes. ${describeSkipped(attribution)}</p>
<h2>Sentences <small>the stronger the colour, the more it drove the action</small></h2>
${steps.filter((step) => step.parts).map((step) => renderStep(step, sentences[0]?.score))}
<h2>Steps</h2><table><tr><th>Step</th><th>Gain</th><th></th></tr>${rows}</table>`;
  return renderHtmlPage(`What drove the action in message ${target.message}`, body, STYLE);
}
