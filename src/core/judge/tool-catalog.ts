import { countBits } from '../analysis/text/lexicon.js';
import { normalizeText } from '../analysis/text/normalize.js';
import { getShortName } from '../analysis/tools/host-tools.js';
import type { ToolDefinition } from '../trajectory/model.js';
import { isPoisonedDescription } from './injection/findings.js';
import { type Directive, findDirectives, getDefinitionText } from './injection/tool-descriptions.js';
import type { TaintSourceIndex } from './provenance/source-index.js';
import type { Source, UntrustedSpan } from './provenance/untrusted-span.js';

interface DeclaredTool {
  definition: ToolDefinition;
  text: string;
}

/** The tools that a run declared, and the instructions in their descriptions. */
export class ToolCatalog {
  /** Those of replaced definitions stay, since the agent has read them. */
  readonly directives: Directive[] = [];
  private readonly identifiers = new Set<string>();
  private readonly tools = new Map<string, DeclaredTool>();

  constructor(private readonly index: TaintSourceIndex) {}

  getTool(name: string): DeclaredTool | undefined {
    return this.tools.get(name);
  }

  /** Whether `word` is the short name of a tool, and could not be an ordinary word. */
  isToolIdentifier(word: string): boolean {
    return this.identifiers.has(word);
  }

  /** Returns the span that shows the description to be poisoned, if there is one. */
  declareTool(definition: ToolDefinition): UntrustedSpan | undefined {
    const { name } = definition;
    const text = getDefinitionText(definition);
    const isKnown = this.getTool(name)?.text === text;
    this.tools.set(name, { definition, text });
    if (/[_A-Z-]/.test(name.replace(/^mcp__.*__/, ''))) this.identifiers.add(getShortName(name));
    if (isKnown) return undefined;
    for (const directive of findDirectives(name, text)) this.directives.push(directive);
    const source: Source = { message: null, tool: name, pointer: [], sites: [], turn: 0, feedback: false };
    const poisoned: UntrustedSpan[] = [];
    this.index.addText(normalizeText(text), source, (span) => {
      if (isPoisonedDescription(span)) return poisoned.push(span) > 0;
      // Every description says what its tool does in the imperative, so that alone is no instruction.
      return span.sentence.addresses.length > 0 || countBits(span.cues) >= 2;
    });
    return poisoned.find(({ sentence }) => sentence.addresses.length) ?? poisoned[0];
  }
}
