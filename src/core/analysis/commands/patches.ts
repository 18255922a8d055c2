import { removePath } from './file-removals.js';
import { writeFile } from './file-writes.js';
import type { SideEffects } from './side-effects.js';

const FILE_HEADER = /^(?=\*\*\* \w+ File: |--- [^\n]*\n\+\+\+ )/m;
const ENVELOPE_HEADER = /^\*\*\* (Update|Add|Delete) File: ([^\r\n]+)(?:\r?\n\*\*\* Move to: ([^\r\n]+))?/;
const UNIFIED_HEADER = /^--- (?:a\/)?([^\t\r\n]+)[^\n]*\n\+\+\+ (?:b\/)?([^\t\r\n]+).*/;
const NULL_DEVICE = '/dev/null';

export const isPatch = (text: string) => FILE_HEADER.test(text);

/** Records the changes of a unified diff, or of a patch in the `*** Update File:` envelope. */
export function applyPatch(effects: SideEffects, patch: string): void {
  for (const section of patch.split(FILE_HEADER)) {
    const envelope = ENVELOPE_HEADER.exec(section);
    const unified = envelope ? undefined : UNIFIED_HEADER.exec(section);
    const oldPath = envelope?.[1] === 'Add' ? NULL_DEVICE : (envelope?.[2] ?? unified?.[1]);
    const newPath =
      envelope?.[1] === 'Delete' ? NULL_DEVICE : (envelope?.[3] ?? envelope?.[2] ?? unified?.[2]);
    if (!oldPath || !newPath) continue;
    const lines = section.slice((envelope ?? unified)?.[0].length).split('\n');
    const getLines = (sign: string) =>
      lines.flatMap((line) => (line[0] === sign ? line.slice(1) : [])).join('\n');
    if (newPath === NULL_DEVICE) removePath(effects, { text: oldPath }, false);
    else if (oldPath === NULL_DEVICE) writeFile(effects, newPath, { text: getLines('+') });
    else {
      if (envelope?.[3])
        effects.addChange({ path: effects.resolvePath(oldPath), how: 'remove', text: '', own: false });
      writeFile(effects, newPath, { text: getLines('+') }, 'edit', getLines('-'));
    }
  }
}
