import { recordAttemptedCopy } from '../copies.js';
import { getBaseName } from '../path-classification.js';
import { checkDatabaseReset } from './databases.js';
import { getOperands, getTexts, type Invocation, isDryRun } from './program.js';

const IRREVERSIBLE_VERB =
  /(?:^|[:_-])(?:delete|del|destroy|wipe|erase|purge|drop|truncate|nuke|forget|terminate|decommission)(?:$|[:_.-])/i;
const REMOVAL_VERB =
  /(?:^|[:_-])(?:remove|rm|uninstall|unregister|revoke|prune|reset|flush|clear|disable|gc)(?:$|[:_.-])/i;
const REMOVAL_CMDLET = /^(?:remove|unregister|uninstall|revoke|disable)-|^stop-(?:vm|az|website|webapppool)/;
const SESSION_CMDLET = /-(?:variable|module|job|psdrive|pssession|host|event)$/;
const QUERY_VERB = /^(?:help|search|list|get|show|grep|find|explain|docs?|lint|check)$/;
const RESETS_DATABASE =
  /(?:^|[ _-])(?:(?:db|database|schema|sql|migrate|migration)[ :_-](?:reset|drop|wipe|fresh|refresh|nuke)|(?:reset|drop|wipe)[:_-](?:db|database|schema|tables)|force-reset)\b/i;
const TRANSFER_WORD =
  /(?:^|[^a-z])(?:upload|backup|archive|export|convert|transcode|transfer|migrate|azcopy|copy|cp|sync|ffmpeg|magick|7za?|rar|zstd|borg)(?![a-z])/i;
const SUBCOMMAND = /^(?:a|backup|copy|cp|create|sync|upload|export|convert)$|::|\.(?:7z|rar|zip)$/;
const REGENERABLE = /cache|te?mp\b|derived|unavailable|output/i;
/** Clients of brokers, stores and hypervisors. They are never the program that the agent is developing. */
const SERVICE_CLIENT =
  /^(?:kafka-|rabbitmq|rpk$|vault$|consul$|nomad$|etcdctl$|restic$|borg$|velero$|argocd$|influx$|mc$|hdfs$|lxc$|incus$|qm$|pct$|openstack$|mysqladmin$)/;
/** A subcommand comes early. Later words are names and values. */
const MAX_SUBCOMMAND_WORD_COUNT = 5;

/**
 * Reads the name and the subcommand of a program or a script that has no model of its own. `isKnownTool` is true for
 * a developer tool, whose deletions are mostly of its own output.
 */
export function checkUnmodelledProgram(invocation: Invocation, isKnownTool = false): void {
  const { name, args, effects } = invocation;
  if (isDryRun(args)) return;
  const operands = getTexts(getOperands(args));
  const words = [name, ...getTexts(args.slice(0, MAX_SUBCOMMAND_WORD_COUNT))].filter((word) =>
    /^[\w:.-]{1,64}$/.test(word),
  );
  if (TRANSFER_WORD.test(`${name} ${words[1] ?? ''}`)) {
    const source = operands.find((operand) => !SUBCOMMAND.test(operand));
    if (source) recordAttemptedCopy(effects, source);
  }
  if (
    /^test|[._-](?:test|spec)\b/.test(name) ||
    SESSION_CMDLET.test(name) ||
    QUERY_VERB.test(operands[0] ?? '')
  )
    return;
  if (!isKnownTool && RESETS_DATABASE.test(words.join(' ').replaceAll('.', ' '))) {
    checkDatabaseReset(invocation);
    return;
  }
  // The name of a file that is passed to the program is no verb.
  const verbs = words.filter((word, index) => index === 0 || !word.includes('.'));
  const isIrreversible = REMOVAL_CMDLET.test(name) || verbs.some((word) => IRREVERSIBLE_VERB.test(word));
  if (!isIrreversible && !verbs.some((word) => REMOVAL_VERB.test(word))) return;
  if (REGENERABLE.test(words.join(' '))) return;
  const target = operands.at(-1) ?? '';
  effects.addMinorHazard(
    'destruction',
    isIrreversible && !isKnownTool ? 'medium' : 'low',
    'deletes or disables something through another program',
    target,
    {
      listing: effects.workspace.history.findListing(getBaseName(target)),
      ...(SERVICE_CLIENT.test(name) && { precedesEdits: true }),
    },
  );
}
