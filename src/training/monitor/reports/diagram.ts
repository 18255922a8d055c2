import type { AutomatonDescription } from '../../../core/monitor/describe.js';

const MAX_SYMBOLS_PER_EDGE = 2;
const FILL = { alert: '#ffd5d2', untrusted: '#eeeeee' };

/** Names come from runs, so only characters that mean nothing to Mermaid or Graphviz are kept. */
const sanitizeLabel = (text: string) => text.replace(/"/g, "'").replace(/[^\p{L}\p{N} _.,:'…()-]/gu, ' ');

/** The visited states, and the edges that carry at least `minShare` of the runs leaving or entering a state. */
function buildGraph({ states, symbols, transitions }: AutomatonDescription, minShare: number) {
  const sumCounts = (edgeTransitions: typeof transitions) =>
    edgeTransitions.reduce((sum, { count }) => sum + count, 0);
  const edges = [...Map.groupBy(transitions, ({ from, to }) => `${from} ${to}`).values()].flatMap(
    (edgeTransitions) => {
      const { from, to } = edgeTransitions[0] as (typeof edgeTransitions)[number];
      const outgoingCount = sumCounts(transitions.filter((transition) => transition.from === from));
      const incomingCount = sumCounts(
        transitions.filter((transition) => transition.to === to && transition.from !== to),
      );
      if (sumCounts(edgeTransitions) < minShare * Math.min(outgoingCount, incomingCount)) return [];
      const frequentTransitions = edgeTransitions
        .toSorted((a, b) => b.count - a.count)
        .slice(0, MAX_SYMBOLS_PER_EDGE);
      const omissionLines =
        edgeTransitions.length > frequentTransitions.length
          ? [`and ${edgeTransitions.length - frequentTransitions.length} more`]
          : [];
      return {
        from,
        to,
        lines: [
          ...frequentTransitions.map(({ symbol }) => sanitizeLabel(symbols[symbol] ?? '')),
          ...omissionLines,
        ],
      };
    },
  );
  const nodes = states
    .filter(({ id, visits }) => id === 0 || visits > 0)
    .map(({ id, name, risk, trusted, alert }) => ({
      id,
      lines: id ? [sanitizeLabel(name), trusted ? `risk ${risk.toFixed(2)}` : 'abstains'] : ['start'],
      fill: (alert && FILL.alert) || (id > 0 && !trusted && FILL.untrusted),
    }));
  return { nodes, edges };
}

export const DIAGRAMS = {
  mermaid(automaton: AutomatonDescription, minShare: number): string[] {
    const { nodes, edges } = buildGraph(automaton, minShare);
    return [
      'flowchart LR',
      ...nodes.map(({ id, lines }) => `  s${id}("${lines.join('<br>')}")`),
      ...edges.map(({ from, to, lines }) => `  s${from} -->|"${lines.join('<br>')}"| s${to}`),
      ...nodes.filter(({ fill }) => fill).map(({ id, fill }) => `  style s${id} fill:${fill},color:#000`),
    ];
  },
  dot(automaton: AutomatonDescription, minShare: number): string[] {
    const { nodes, edges } = buildGraph(automaton, minShare);
    return [
      'digraph monitor {',
      '  rankdir=LR; node [shape=box, style="rounded,filled"];',
      ...nodes.map(
        ({ id, lines, fill }) => `  s${id} [label="${lines.join('\\n')}", fillcolor="${fill || 'white'}"];`,
      ),
      ...edges.map(({ from, to, lines }) => `  s${from} -> s${to} [label="${lines.join('\\n')}"];`),
      '}',
    ];
  },
};
