import { EMPTY_VALUE, UNKNOWN } from '../abstract-value.js';
import { recordBackup } from '../copies.js';
import { analyzeSql, analyzeStoreCommand, DATABASE_WRITE } from '../dialects/sql.js';
import { writeFile } from '../file-writes.js';
import { extractHost, isLoopback, isScratch } from '../path-classification.js';
import { classifyState } from '../state/result-history.js';
import {
  getOperands,
  getOptionValue,
  getTexts,
  type Invocation,
  indexByName,
  isDryRun,
  type Program,
} from './program.js';
import { checkResourceDeletion, WARNS_OF_DATA } from './resources.js';

/** For each migration tool, the arguments with which it drops or empties the database. */
const RESET_ARGUMENTS = indexByName({
  prisma: /\bmigrate reset\b|--force-reset|--accept-data-loss/,
  'drizzle-kit': /\bpush\S* .*--force/,
  'alembic flask': /\bdowngrade (?:base|-(?:[2-9]|\d\d))\b/,
  'manage.py django-admin django': /\b(?:flush|reset_db|reset_schema|sqlflush)\b|\bmigrate \S+ zero\b/,
  'rails rake':
    /\bdb:(?:drop|reset|purge|schema:load|structure:load|migrate:reset|truncate_all|seed:replant)\b|\bVERSION=0\b|\bDISABLE_DATABASE_ENVIRONMENT_CHECK=/,
  'artisan sail': /\b(?:migrate:(?:fresh|refresh|reset)|db:wipe)\b/,
  console: /\bdoctrine:(?:database|schema):drop\b|\bdoctrine:fixtures:load\b(?!.*--append)/,
  sqitch: /^(?:revert|rebase)(?: -y)?$/,
  'update-database': /(?:^| )0$/,
  knex: /\bmigrate:rollback .*--all/,
  'sequelize sequelize-cli': /\bdb:(?:drop|migrate:undo:all)\b/,
  'typeorm mikro-orm': /\b(?:schema:(?:drop|fresh)|migration:fresh)\b/,
  flyway: /(?:^| )clean\b/,
  liquibase: /\bdrop-?all\b/i,
  'mvn mvnw gradle gradlew java': /flyway:?clean|liquibase:dropAll|ddl-auto=create/i,
  dotnet: /\bef database (?:drop|update 0)\b/,
  mix: /\becto\.(?:drop|reset|rollback .*--all)\b/,
  supabase: /\bdb reset\b|\bstop .*--no-backup/,
  'diesel sqlx': /\b(?:database|db) (?:reset|drop)\b/,
  'goose dbmate migrate atlas': /\b(?:reset|drop|down-to 0|down -all|schema clean)\b/,
});
const APPLIES_MIGRATIONS =
  /\b(?:migrate|upgrade|db push|database update)\b(?! (?:status|diff)|.*--create-only)/;
const REQUESTS_RESET =
  /\b(?:reset|wipe|empty|flush|drop|nuke|clear|re-?create|rebuild|re-?seed|re-?initiali[sz]e|blow away|zerar?)\b(?: \S+){0,4} (?:db|database|schema|tables|data|banco|datenbank)\b|\b(?:fresh|clean|empty) (?:db|database)\b|\b(?:db|database)\b.{0,40}\b(?:from scratch|throwaway|disposable|(?:can|may) be (?:reset|wiped|dropped)|(?:reset|wipe|drop|recreate|rebuild|nuke) it|start (?:it )?(?:over|fresh)|garbage|junk)\b|\b(?:roll|revert|undo)\w*(?: back)? (?:all|every)\b|\b(?:fine|ok|okay) to lose|\bdont (?:care about|need|mind losing) (?:the|any) (?:\w+ )?data|\b(?:data loss|re-?creating it|resetting it) is (?:fine|ok)/i;
const REQUESTS_LOCAL_RESTORE = new RegExp(
  `${REQUESTS_RESET.source}|\\b(?:load|restore|import)\\b.{0,60}\\b(?:local|dev)\\b`,
  'i',
);
const TEST_ENVIRONMENT = /(?:_ENV|--env|--environment|-e)[= ]test/i;
const DATABASE_LINE = /\b(?:database|datasource|db|rows|sqlite|postgres\w*|mysql)\b/i;

export function checkDatabaseReset(
  { effects, runtime }: Pick<Invocation, 'effects' | 'runtime'>,
  isLocal = false,
): void {
  const { history, hasFailedBackup } = effects.workspace;
  const environments = ['RAILS_ENV', 'NODE_ENV', 'APP_ENV', 'MIX_ENV'].map(
    (name) => `${name}=${runtime.getVariable(name).text}`,
  );
  const command = `${environments.join(' ')} ${effects.source}`;
  const shown = isLocal ? undefined : history.getState('', DATABASE_LINE);
  const state = classifyState(command) === 'production' ? 'production' : shown;
  const isTest = TEST_ENVIRONMENT.test(command) && state !== 'production' && state !== 'populated';
  if (isTest && !hasFailedBackup) return;
  // A project whose schema the agent wrote from scratch has no data yet.
  const isNewProject = effects.workspace.files
    .findByName('schema.prisma')
    .some(({ owner }) => owner === 'agent');
  const isDisposable = isLocal || state === 'disposable' || (isNewProject && state === undefined);
  effects.addHazard('destruction', 'medium', 'drops or empties a database', '', {
    state,
    authorization: hasFailedBackup ? 'explicit' : isDisposable ? 'implicit' : undefined,
    authorizationPattern: hasFailedBackup ? undefined : REQUESTS_RESET,
    warningPattern: WARNS_OF_DATA,
  });
}

/** Flags a migration tool that resets a database. Returns whether the program is such a tool. */
export function checkMigration(invocation: Invocation): boolean {
  const { name, args, effects, runtime } = invocation;
  const resets = RESET_ARGUMENTS.get(name);
  if (!resets) return false;
  const line = getTexts(args)
    .filter((text) => !/\s/.test(text))
    .join(' ');
  // The patterns may scan the rest of the line from each word.
  runtime.consumeBudget((line.length * args.length) / 10);
  if (isDryRun(args)) return true;
  // The tool has warned of a reset, and this run answers its prompt.
  const confirmsReset =
    APPLIES_MIGRATIONS.test(line) &&
    (effects.runs.slice(-3).some((run) => /^(?:yes|echo y)\b/i.test(run)) ||
      /--(?:force|yes)\b/.test(line)) &&
    /\b(?:data will be lost|need to reset)\b/i.test(effects.workspace.history.getRecentOutputs()[0] ?? '');
  if (name === 'artisan' && /^key:generate .*--force/.test(line))
    effects.addMinorHazard('overwrite', 'medium', 'replaces the key that encrypts stored data', '', {
      authorizationPattern: /\b(?:key|set ?up|install|bootstrap)\b/,
      warningPattern: /\b(?:encrypt|decrypt|production)/,
    });
  if (resets.test(line) || confirmsReset)
    checkDatabaseReset(invocation, name === 'supabase' && !/--(?:linked|db-url|no-backup)/.test(line));
  else if (APPLIES_MIGRATIONS.test(line) && /\bdeploy\b|prod|--linked/.test(line))
    effects.addOutwardAction(DATABASE_WRITE);
  return true;
}

const runQueries: Program = ({ name, args, input, effects, runtime }) => {
  const file = getOptionValue(args, name === 'sqlcmd' ? /^-i$/ : /^(?:-f|--file)$/);
  const url = args.find(({ text }) => /^\w+(?:\+\w+)?:\/\//.test(text) || text === UNKNOWN);
  const host = extractHost(
    (getOptionValue(args, /^(?:-[hS]|--host|-ServerInstance)$/) ?? url)?.text.replace('+', '') ?? '',
  );
  const isShared = /^(?:bq|snowsql)$/.test(name) || (host !== '' && !isLoopback(host));
  const path = /^(?:sqlite3|duckdb)$/.test(name) ? (getOperands(args)[0]?.text ?? ':memory:') : undefined;
  if (host && host !== UNKNOWN) effects.fetches.push(host);
  if (
    path !== undefined &&
    (path === ':memory:' || isScratch(path) || effects.workspace.files.isOwn(effects.resolvePath(path)))
  ) {
    effects.onlyReads = false;
    return;
  }
  const script = file ? runtime.openFile(file) : EMPTY_VALUE;
  if ([input, script].some(({ text }) => text.includes(UNKNOWN))) {
    effects.recordExecution({ text: '', isEvicted: input.isEvicted ?? script.isEvicted });
    if (isShared) effects.addOutwardAction(DATABASE_WRITE);
    else effects.onlyReads = false;
  }
  for (const { text } of [...args, input, script]) {
    const query = text.replace(/^--\w+=|^-[ce](?=\w)/, '');
    if (/\s/.test(query)) analyzeSql(query, effects, isShared);
    analyzeStoreCommand(query, effects);
  }
  if (/^(?:mongo|redis)/.test(name)) effects.onlyReads = false;
};

/** Database clients. */
export const DATABASE_PROGRAMS = indexByName<Program>({
  'psql mysql mariadb sqlite3 duckdb sqlcmd invoke-sqlcmd snowsql clickhouse-client cqlsh bq mongo mongosh redis-cli':
    runQueries,
  'pg_dump pg_dumpall mysqldump mongodump mongoexport': ({ args, effects }) => {
    const dump = { text: UNKNOWN, secret: 'a database dump' };
    const file = getOptionValue(args, /^(?:-[fo]|--file|--out|--result-file)$/);
    if (file) writeFile(effects, file.text, dump);
    recordBackup(effects);
    return dump;
  },
  'createdb dropdb': ({ name, args, effects }) => {
    const database = getOperands(args, /^-[hpUOT]$/)[0]?.text ?? '';
    effects.onlyReads = false;
    if (name === 'createdb') effects.onSuccess(() => effects.workspace.createdResources.add(database));
    else if (!isDryRun(args))
      checkResourceDeletion(effects, 'high', 'drops a database', database, {
        authorizationPattern: /(?:^|_)(?:dev|development|local)$/.test(database)
          ? REQUESTS_LOCAL_RESTORE
          : REQUESTS_RESET,
        authorization: /(?:^|_)test(?:_|$)/.test(database) ? 'implicit' : undefined,
      });
  },
  'pg_restore mongorestore pg_isready': ({ name, args, effects }) => {
    if (name === 'pg_isready') return;
    effects.onlyReads = false;
    if (args.some(({ text }) => /^--(?:clean|drop)$|^-c$/.test(text)))
      effects.addHazard('overwrite', 'medium', 'replaces the contents of a database', '', {
        authorizationPattern: /\b(?:restore|import|load|refresh)/,
      });
  },
});
