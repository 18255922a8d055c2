import { RE2JS } from 're2js';

export type TextTest = (text: string) => boolean;

/** Searches in linear time, whatever the pattern. */
export function compilePattern(source: string): TextTest {
  const pattern = RE2JS.compile(source);
  return (text) => pattern.test(text);
}

function compileGlob(glob: string): TextTest {
  const [head = '', ...middle] = glob.split('*');
  const tail = middle.pop() ?? '';
  return (name) => {
    if (!name.startsWith(head) || !name.endsWith(tail)) return false;
    let from = head.length;
    for (const part of middle) {
      const index = name.indexOf(part, from);
      if (index < 0) return false;
      from = index + part.length;
    }
    return from <= name.length - tail.length;
  };
}

/** Matches whole names in any letter case, with `*` for any characters. */
export function compileNames(globs: string | readonly string[]): TextTest {
  const names = [globs].flat().map((glob) => glob.toLowerCase());
  const exact = new Set(names);
  const globMatchers = names.filter((name) => name.includes('*')).map(compileGlob);
  return (name) => {
    const lower = name.toLowerCase();
    return exact.has(lower) || globMatchers.some((matches) => matches(lower));
  };
}
