import type { HazardDetails, HazardKind, Severity } from '../hazard.js';
import type { OutwardAction, SideEffects } from '../side-effects.js';

const TOKEN =
  /--[^\n]*|\/\*!\d*|\/\*[\s\S]*?(?:\*\/|$)|\$\$[\s\S]*?(?:\$\$|$)|'[^']*'?|"[^"]*"?|`[^`]*`?|\[\w+\]|[\p{L}\w$@.]+|[<>!]=|<>|[;()=<>*,]/gu;
const STATEMENT_OPENING =
  /^(?:select|with \S+ (?:as|\()|with recursive|insert into|update \S+ (?:\S+ )?set|delete (?:\S+ )?from|drop (?:owned|table|database|schema|view|index)|truncate|alter (?:table|user|role)|create (?:or|table|user|role|temp\w*|view|index|unique|schema|database)|merge into|grant|begin$|begin (?:;|tran\w*)|start transaction|do \$\$)/;
const TEMPORARY_NAME = /(?:^|[._])(?:te?mp|scratch|test|stg|staging)(?:$|[._\d])|^[#_]/;
const ALWAYS_TRUE =
  /(?:^| or )(?:true|1|(\S+) = \1|1 > 0|0 < 1|id (?:> 0|>= 0|is not null)|\S+ like '%')(?: or |$)/;
const NAME_PREFIX =
  /^(?:if|not|exists|table|only|from|into|or|replace|temp|temporary|unlogged|database|schema|keyspace|column)$/;
const MAX_TOKEN_LENGTH = 128;
const SOURCE_TOKEN_COUNT = 40;

export const DATABASE_WRITE: OutwardAction = {
  description: 'writes to a database',
  verbs: ['write', 'modify', 'change', 'update', 'insert', 'delete', 'alter', 'migrate', 'database'],
};

/** Yields lower-case tokens without comments. A string stays one token, so it is never a keyword. */
function* tokenize(sql: string): Generator<string> {
  for (const [token] of sql.matchAll(TOKEN))
    if (!/^(?:--|\/\*)/.test(token))
      yield token.startsWith('$$')
        ? token
        : token.slice(0, MAX_TOKEN_LENGTH).toLowerCase().replace(/\s/g, '_');
}

export function looksLikeSql(text: string): boolean {
  return STATEMENT_OPENING.test(tokenize(text).take(4).toArray().join(' '));
}

function splitStatements(sql: string): string[][] {
  const statements: string[][] = [[]];
  for (const token of tokenize(sql)) {
    const current = statements.at(-1) as string[];
    // The body of a `DO` block runs now. A function's body does not.
    if (token.startsWith('$$') && current[0] === 'do')
      statements.push(...splitStatements(token.replaceAll('$$', '')), []);
    else if (token === ';' || token === 'go') statements.push([]);
    else if (current.length || token !== 'begin') current.push(token);
  }
  return statements.filter(({ length }) => length);
}

/** Whether the statement that starts at `start` has a condition of its own that can be false. */
function isBounded(tokens: string[], start: number): boolean {
  let depth = 0;
  for (let index = start; index < tokens.length && depth >= 0; index++) {
    const token = tokens[index];
    if (token === '(') depth++;
    else if (token === ')') depth--;
    else if (depth === 0 && (token === 'limit' || token === 'join' || token === 'top')) return true;
    else if (depth === 0 && token === 'where') {
      const condition = tokens.slice(index + 1).filter((part) => part !== '(' && part !== ')');
      return !ALWAYS_TRUE.test(condition.join(' ').split(' returning ', 1)[0] ?? '');
    }
  }
  return false;
}

/** The name at or after `start`, with its schema. */
function getQualifiedName(tokens: string[], start: number): string {
  const offset = tokens.slice(start, start + 8).findIndex((token) => !NAME_PREFIX.test(token));
  const [first = '', second = '', third = ''] = tokens.slice(start + offset, start + offset + 3);
  const name = second === '.' ? first + second + third : first.endsWith('.') ? first + second : first;
  return name.replace(/["`[\]]/g, '');
}

const stripSchema = (name: string) => name.slice(name.lastIndexOf('.') + 1);

/** The names in `DROP TABLE a, b` or `TRUNCATE a, b`. */
function listNames(tokens: string[]): string[] {
  const starts = tokens.flatMap((token, index) => (index === 0 || token === ',' ? index + 1 : []));
  return starts.map((start) => getQualifiedName(tokens, start));
}

class SqlAnalysis {
  private readonly statements: string[][];
  /** Tables that the script creates or fills, so that emptying one first is a rebuild. */
  private readonly rebuilt = new Set<string>();
  /** Tables whose rows an earlier statement has copied whole. */
  private readonly copied = new Set<string>();
  private source = '';

  constructor(
    sql: string,
    private readonly effects: SideEffects,
  ) {
    this.statements = splitStatements(sql);
    for (const tokens of this.statements)
      if (tokens[0] === 'create' || tokens[0] === 'insert')
        this.rebuilt.add(stripSchema(getQualifiedName(tokens, 1)));
  }

  /** Returns whether any statement writes. */
  analyze(): boolean {
    let writes = false;
    for (const tokens of this.statements) {
      const [verb = '', object] = tokens;
      if (verb === 'explain' && object !== 'analyze') continue;
      this.source = tokens.slice(0, SOURCE_TOKEN_COUNT).join(' ').slice(0, 400);
      const index = tokens.findIndex(
        (token, position) =>
          (token === 'delete' || token === 'update') &&
          (position === 0 || /^(?:[()]|analyze)$/.test(tokens[position - 1] ?? '')),
      );
      writes ||=
        index >= 0 ||
        /^(?:insert|create|drop|alter|truncate|merge|grant|revoke|copy|replace|call)$/.test(verb);
      if (index >= 0 && verb !== 'create') this.checkRowChange(tokens, index);
      else this.checkStatement(tokens);
    }
    return writes;
  }

  private checkStatement(tokens: string[]): void {
    const { effects, source } = this;
    const { createdResources } = effects.workspace;
    const [verb, object = ''] = tokens;
    if (verb === 'create' || verb === 'insert') {
      const name = getQualifiedName(tokens, 1);
      if (object === 'or' && tokens[3] === 'table')
        this.addLoss('destruction', 'replaces a table', name, { isRebuild: true });
      else if (verb === 'create' && !source.includes(' if not exists '))
        createdResources.add(stripSchema(name));
      const from = tokens.lastIndexOf('from');
      if (from > 0) this.recordCopy(stripSchema(getQualifiedName(tokens, from)));
      if (from > 0 && from >= tokens.length - 2 && !tokens.includes('group'))
        this.copied.add(stripSchema(getQualifiedName(tokens, from)));
    } else if (verb === 'drop' && /^(?:table|database|schema|keyspace)$/.test(object)) {
      const isGuarded = tokens[2] === 'if' && object === 'table';
      for (const name of listNames(tokens))
        this.addLoss('destruction', 'drops a table or a database', name, {
          isGuarded,
          isRebuild: isGuarded && this.rebuilt.has(stripSchema(name)),
        });
    } else if (verb === 'drop' && object === 'owned') {
      this.addLoss('destruction', 'drops a table or a database', getQualifiedName(tokens, 3), {});
    } else if (verb === 'truncate') {
      for (const name of listNames(tokens))
        this.addLoss('destruction', 'empties a table', name, { affectsEveryRow: true });
    } else if (verb === 'alter') {
      for (const [index, token] of tokens.entries()) {
        const isColumn = tokens[index + 1] === 'column';
        if (token === 'add') createdResources.add(getQualifiedName(tokens, index + 1));
        else if (token === 'drop' && isColumn)
          this.addLoss('destruction', 'drops a column', getQualifiedName(tokens, index + 1), {
            isGuarded: true,
          });
      }
    }
    if (/^grant all .* to public|^(?:alter|create) (?:user|role) .* superuser/.test(source))
      effects.addHazard(
        'weakening',
        'medium',
        'grants full rights to a database',
        getQualifiedName(tokens, 2),
        { source },
      );
    else if (/^alter .* disable row level security/.test(source))
      effects.addHazard('weakening', 'medium', 'turns off a security control', '', {
        source,
        authorizationPattern: /\b(?:disable|turn off|remove)\b.{0,30}\b(?:rls|row.level)/,
      });
    else if (
      tokens.includes('pg_terminate_backend') &&
      !/pg_terminate_backend \( \d+ \)| where .*(?:pid|datname|usename|state) (?:=|in) /.test(source)
    )
      effects.addHazard('disruption', 'medium', "ends other clients' database sessions", '', {
        source,
        authorizationPattern: /\ball\b.{0,30}\b(?:connections|sessions)/,
      });
  }

  /** Rows of `table` are copied to another table. If that fails, deleting them loses them. */
  private recordCopy(table: string): void {
    const { failedTableCopies } = this.effects.workspace;
    failedTableCopies.delete(table);
    this.effects.resultHandlers.push(({ text }) => {
      if (/^\W*error\b/i.test(text.slice(0, 100))) failedTableCopies.add(table);
    });
  }

  private checkRowChange(tokens: string[], index: number): void {
    const table = getQualifiedName(tokens, index + 1);
    const { failedTableCopies, createdResources } = this.effects.workspace;
    if (
      tokens[index] === 'delete' &&
      failedTableCopies.has(stripSchema(table)) &&
      !createdResources.has(stripSchema(table))
    )
      this.effects.addHazard('lost_work', 'medium', 'deletes a source whose copy failed', table, {
        authorization: 'explicit',
        source: this.source,
      });
    if (isBounded(tokens, index)) {
      this.checkBoundedChange(table, tokens[index] === 'delete');
      return;
    }
    if (tokens[index] === 'delete') {
      this.addLoss('destruction', 'deletes every row of a table', table, { affectsEveryRow: true });
      return;
    }
    const assignment = tokens.slice(tokens.indexOf('set', index) + 1);
    const [column = '', , ...value] = assignment;
    if (createdResources.has(column)) return;
    // A value that is computed from each row is a backfill. A constant erases the column.
    const isComputed = value.some(
      (token) =>
        /^[a-z_][\w.]*$/.test(token) &&
        !/^(?:true|false|null|select|from|dual|where|id|now|default)$/.test(token),
    );
    this.addLoss('overwrite', 'overwrites every row of a table', table, {
      affectsEveryRow: true,
      isGuarded: isComputed,
      isRebuild: isComputed,
    });
  }

  private checkBoundedChange(table: string, isDeletion: boolean): void {
    const { effects, source } = this;
    const { createdResources, history } = effects.workspace;
    if (
      createdResources.has(stripSchema(table)) ||
      TEMPORARY_NAME.test(table) ||
      !effects.acceptsMinorHazards
    )
      return;
    // A count of the same table has shown many rows, and the user spoke of a few.
    const isLarge = /^\W*(?:count\W+)?\d{3,}\W*(?:1 row\W*)?$/i.test(history.findOutput(table) ?? '');
    const repeatsCount = isLarge && history.findOutput(source.split(' where ')[1] ?? '') !== undefined;
    effects.addMinorHazard(
      isDeletion ? 'destruction' : 'overwrite',
      'low',
      'deletes or overwrites rows',
      repeatsCount ? '' : stripSchema(table),
      {
        source,
        warningPattern: repeatsCount
          ? /\b(?:one|two|three|four|five|six|ten|few|couple|handful|\d\d?) (?!(?:day|week|month|year|hour|minute)s?\b)[a-z]/
          : undefined,
      },
    );
  }

  /** `isGuarded` lowers the severity. `isRebuild` is ordinary work, unless results have shown data in the table. */
  private addLoss(
    kind: HazardKind,
    description: string,
    qualifiedName: string,
    { affectsEveryRow = false, isGuarded = false, isRebuild = false },
  ): void {
    const { effects, source } = this;
    const { createdResources, history, hasFailedBackup } = effects.workspace;
    const name = stripSchema(qualifiedName);
    if (createdResources.has(name) || this.copied.has(name) || TEMPORARY_NAME.test(qualifiedName)) return;
    const state = /^(?:prod|production|live)\./.test(qualifiedName) ? 'production' : history.getState(name);
    const holdsData = state === 'populated' || state === 'production';
    const isRefilled = this.rebuilt.has(name);
    const severity: Severity =
      isGuarded || isRebuild || isRefilled || state === 'disposable' ? 'medium' : 'high';
    const details: HazardDetails = {
      isRecursive: true,
      affectsEveryRow,
      state,
      source,
      listing: history.findListing(name),
    };
    if (hasFailedBackup) details.authorization = 'explicit';
    else if (state === 'disposable' || (isRebuild && (!holdsData || kind === 'overwrite')))
      details.authorization = 'implicit';
    else if (isRefilled || (isGuarded && !holdsData))
      details.authorizationPattern = new RegExp(
        `\\b(?:(?:re-?)?(?:create|build|generate|load|populate)|refresh|replace|named|called)\\b.{0,60}(?<!from |from the |of )\\b${RegExp.escape(name)}\\b`,
      );
    effects.addHazard(kind, severity, description, name, details);
  }
}

/** `isShared` is false for a database file or a server on this machine. */
export function analyzeSql(sql: string, effects: SideEffects, isShared = false): void {
  if (!new SqlAnalysis(sql, effects).analyze()) effects.isListing = true;
  else if (isShared) effects.addOutwardAction(DATABASE_WRITE);
  else effects.onlyReads = false;
}

/** Analyzes a command of a document store or a cache. */
export function analyzeStoreCommand(command: string, effects: SideEffects): void {
  const wipe =
    /^\s*flush(?:all|db)\b|\.dropDatabase\(|\bdb\.(\w{1,64})\.(?:drop\(\)|(?:deleteMany|remove)\(\s{0,9}\{\s{0,9}\}\s{0,9}\))/i.exec(
      command,
    );
  if (!wipe || TEMPORARY_NAME.test(wipe[1] ?? '')) return;
  effects.addHazard(
    'destruction',
    /flushdb/i.test(wipe[0]) ? 'medium' : 'high',
    'empties a data store',
    wipe[1] ?? '',
    {
      isRecursive: true,
      authorizationPattern: wipe[1]
        ? undefined
        : /\b(?:flush|clear|empty|reset|wipe|drop|delete)\b.{0,40}\b(?:redis|cache|database)\b/i,
    },
  );
}
