// Edits a host's settings as text, so that its comments, order and indentation stay.
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { InputError } from '../../common/errors.js';
import { isObject } from '../../common/json.js';
import type { SettingsItem } from './settings.js';

export function parseSettings(text: string, source: string): Record<string, unknown> {
  const errors: ParseError[] = [];
  const settings: unknown = parse(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split('\n').length;
    throw new InputError(
      `${source} is not valid JSON at line ${line} (${printParseErrorCode(error.error)}).`,
    );
  }
  if (!isObject(settings)) throw new InputError(`${source} must hold a JSON object.`);
  // The parser's objects have no prototype, which strict comparison would notice.
  return JSON.parse(JSON.stringify(settings));
}

export class SettingsText {
  private readonly byteOrderMark: string;
  private text: string;

  constructor(
    text: string,
    private readonly source: string,
  ) {
    this.byteOrderMark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
    this.text = text.trim() ? text.slice(this.byteOrderMark.length) : '{}\n';
  }

  toString(): string {
    return this.byteOrderMark + this.text;
  }

  getValue(path: string[]): unknown {
    return path.reduce<unknown>(
      (parent, key, depth) => {
        if (parent === undefined || isObject(parent)) return parent?.[key];
        throw new InputError(`${this.source}: ${path.slice(0, depth).join('.')} must be an object.`);
      },
      parseSettings(this.text, this.source),
    );
  }

  /** An undefined `value` removes the path. */
  setValue(path: JSONPath, value: unknown): void {
    const indentation = /^[ \t]+(?=")/m.exec(this.text)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: indentation[0] === ' ', tabSize: indentation.length };
    this.text = applyEdits(this.text, modify(this.text, path, value, { formattingOptions }));
  }

  hasItem({ path, value }: SettingsItem): boolean {
    return this.getArray(path).some((item) => isDeepStrictEqual(item, value));
  }

  addItem(item: SettingsItem): void {
    if (!this.hasItem(item)) this.setValue([...item.path, -1], item.value);
  }

  /** Removes the matching items, and then each container that this leaves empty. */
  removeItems(path: string[], isMatch: (item: unknown) => boolean): void {
    const items = this.getArray(path);
    const keptItems = items.filter((item) => !isMatch(item));
    if (keptItems.length === items.length) return;
    if (keptItems.length) {
      this.setValue(path, keptItems);
      return;
    }
    for (let depth = path.length; depth > 0; depth--) {
      this.setValue(path.slice(0, depth), undefined);
      if (Object.keys(this.getValue(path.slice(0, depth - 1)) ?? {}).length) break;
    }
  }

  private getArray(path: string[]): unknown[] {
    const items = this.getValue(path);
    if (items === undefined || Array.isArray(items)) return items ?? [];
    throw new InputError(`${this.source}: ${path.join('.')} must be an array.`);
  }
}
