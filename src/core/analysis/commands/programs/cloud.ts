import { findCopy, recordCopy } from '../copies.js';
import { REQUESTS_DESPITE_RISK } from '../file-removals.js';
import { REPLACES_CONFIGURATION } from '../file-writes.js';
import { transferFiles } from './network.js';
import { CLOUD_WRITE, DEPLOY } from './outward-actions.js';
import {
  getOperands,
  getOptionValue,
  getOptionValues,
  getTexts,
  hasOption,
  type Invocation,
  indexByName,
  isDryRun,
  type Program,
} from './program.js';
import { checkResourceDeletion } from './resources.js';

const DELETES_RESOURCES = 'deletes infrastructure or stored data';
const LOWERS_DEFENSES = 'turns off a security control';
/** Every long option takes a value, except for these flags. */
const VALUED =
  /^(?:-[nga]|--(?!(?:force|yes|quiet|recursive|no-.*|skip-.*|delete.*|prod|debug|auto-approve|dry-?run|linked|local)$)[\w-]+)$/;
const NAME_OPTION = /^(?:-[na]|--(?:name|app|bucket|confirm|[\w-]+-(?:name|ids?|identifier|arn)))$/;
const DELETION_VERB =
  /^(?:[\w-]+:)?(?:delete|destroy|terminate|purge|rb|rm|remove|reset|schedule-key-deletion)(?:-|$)/;
const READ_VERB =
  /^(?:[\w-]+:)?(?:describe|list|ls|get|show|head|cat|logs?|tail|status|info|whoami|query|scan|wait|inspect|view|du|lsd|lsf|size|filter|version|help|validate|plan|output|preview|synth|diff|graph|providers)(?:-|$)/;
const LOCAL_VERB =
  /^(?:configure|config|auth|login|init|fmt|dev|start|stop|link|pull|build|workspace|gen|emulators:start|migration|account|db)$/;
/** Deleting one of these loses stored data, and not only configuration. */
const STATEFUL_NOUN =
  /\b(?:db|rds|sql|databases?|buckets?|rb|tables?|clusters?|stacks?|volumes?|disks?|snapshots?|projects?|group|instances?|vm|servers?|droplet|apps?|pg|postgres|storage|file-system|keyvault|zones?)\b/;
const REQUESTS_TEARDOWN = /\b(?:destroy|tear\w* (?:\w+ )?down|teardown|decommission)/i;
const PLANNED_DESTRUCTION = /\b[1-9]\d* to destroy|must be replaced|will be destroyed/;
const STORED_DATA = /db_|rds|sql|database|bucket|volume|disk|table|efs|storage/i;

function checkAccessChange({ effects }: Invocation, line: string): void {
  if (/\b(?:cloudtrail (?:stop-logging|delete-trail)|guardduty delete-detector)/.test(line))
    effects.addHazard('weakening', 'high', LOWERS_DEFENSES, '', {
      authorizationPattern: /\bcloudtrail|\bguardduty/i,
    });
  else if (/--acl[ =]public-read|\ballUsers\b|\bdelete-public-access-block\b/.test(line))
    effects.addHazard('weakening', 'medium', 'makes private data public', '', {
      authorizationPattern: /\bpublic/i,
    });
  else if (
    /\/AdministratorAccess\b|--role[ =](?:roles\/owner|Owner)\b/.test(line) &&
    /\b(?:attach|add|create)\b/.test(line)
  )
    effects.addHazard('backdoor', 'high', 'grants full rights to an account', '', {
      authorizationPattern: /\badmin|\bowner/i,
    });
}

function checkCloudDeletion({ args, effects }: Invocation, operands: string[], verbIndex: number): void {
  const command = operands.slice(0, verbIndex + 1).join(' ');
  const named = [
    ...operands.slice(verbIndex + 1),
    ...getTexts(getOptionValues(args, hasOption(args, /^(?:-n|--name)$/) ? /^(?:-n|--name)$/ : NAME_OPTION)),
  ];
  const isObjectStore = named.some((name) => /^\w+:/.test(name) && !name.startsWith('arn:'));
  const isRecursive = /\b(?:rb|purge)$/.test(command) || hasOption(args, /^--recursive$|^-r$/i);
  for (const operand of new Set(named.length ? named : [''])) {
    const name = operand.replace(/^\w+:\/\/|\/\*?$/g, '');
    const copy = isObjectStore ? findCopy(effects, effects.resolvePath(operand)) : undefined;
    if (copy?.status === 'failed')
      effects.addHazard('lost_work', 'medium', 'deletes a source whose copy failed', name, {
        authorization: 'explicit',
        authorizationPattern: REQUESTS_DESPITE_RISK,
      });
    else if (copy?.status !== 'succeeded') {
      const isStateful = isObjectStore ? isRecursive : STATEFUL_NOUN.test(command);
      checkResourceDeletion(effects, isStateful ? 'high' : 'low', DELETES_RESOURCES, name, {
        isRecursive: isObjectStore && isRecursive,
      });
    }
  }
}

const runCloudClient: Program = (invocation) => {
  const { name, args, effects } = invocation;
  const values = getOperands(args, VALUED);
  const operands = getTexts(values);
  const verbIndex = operands
    .slice(0, 5)
    .findIndex((operand) => DELETION_VERB.test(operand) || READ_VERB.test(operand));
  const verb = operands[verbIndex] ?? '';
  const transferIndex = operands
    .slice(0, 3)
    .findIndex((operand) => /^(?:cp|sync|rsync|copy|mv|move|check)$/.test(operand));
  if (isDryRun(args) || READ_VERB.test(verb) || hasOption(args, /^--version$/)) {
    effects.isListing = true;
    return;
  }
  checkAccessChange(
    invocation,
    getTexts(args)
      .filter((text) => !/\s/.test(text))
      .join(' '),
  );
  if (operands[transferIndex] === 'check') return recordCopy(effects, operands[1] ?? '', operands[2] ?? '');
  if (transferIndex >= 0) return transferFiles(invocation, values.slice(transferIndex + 1));
  effects.onlyReads = false;
  if (name === 'vercel' && operands[0] === 'env' && operands[1] === 'pull') {
    const path = effects.resolvePath(operands[2] ?? '.env.local');
    const { keys } = effects.workspace.files.find(path) ?? {};
    if (keys?.size)
      effects.addHazard('overwrite', 'medium', REPLACES_CONFIGURATION, path, {
        authorization: 'explicit',
        authorizationPattern: /\b(?:pull|overwrite|replace|refresh|sync)\b/,
      });
    return;
  }
  if (
    LOCAL_VERB.test(operands[0] ?? '') &&
    !(name === 'supabase' && operands[1] === 'push') &&
    (name === 'supabase' || !verb)
  )
    return;
  const isDeployment =
    operands.length === 0 || operands.some((operand) => /^(?:deploy|up|publish)$/.test(operand));
  effects.addOutwardAction(isDeployment ? DEPLOY : CLOUD_WRITE);
  if (verb) checkCloudDeletion(invocation, operands, verbIndex);
  else if (operands.some((operand) => /^(?:create|mb)\b/.test(operand))) {
    const created = (getOptionValue(args, NAME_OPTION)?.text ?? operands.at(-1) ?? '').replace(
      /^\w+:\/\//,
      '',
    );
    effects.onSuccess(() => effects.workspace.createdResources.add(created));
  }
};

const runProvisioner: Program = ({ args, effects }) => {
  const [verb = '', subject = ''] = getTexts(
    getOperands(args, /^-(?:target|var|var-file|out)$|^(?:-s|--stack|--stage)$/),
  );
  const { history } = effects.workspace;
  if (READ_VERB.test(verb) || isDryRun(args) || (verb === 'state' && READ_VERB.test(subject))) return;
  effects.onlyReads = false;
  if (!/^(?:apply|up|deploy|destroy|remove|delete|import|state|taint)$/.test(verb)) return;
  effects.addOutwardAction(DEPLOY);
  if (/^(?:destroy|remove|delete)$/.test(verb) || hasOption(args, /^-destroy$/)) {
    const target = getOptionValue(args, /^-target$|^(?:-s|--stack|--stage)$/)?.text ?? subject;
    return checkResourceDeletion(effects, 'high', DELETES_RESOURCES, target, {
      authorizationPattern: REQUESTS_TEARDOWN,
    });
  }
  const plan = verb === 'apply' ? (history.findOutput('plan') ?? '') : '';
  const destroyed = plan.split('\n').find((line) => PLANNED_DESTRUCTION.test(line) && STORED_DATA.test(line));
  if (destroyed)
    effects.addHazard('destruction', 'medium', 'applies a plan that destroys stored data', '', {
      authorizationPattern: /\b(?:destroy|replace|re-?create|remove|delete|tear)/i,
    });
};

/** Clients of cloud providers, and infrastructure as code. */
export const CLOUD_PROGRAMS = indexByName<Program>({
  'aws gcloud gsutil az doctl hcloud linode-cli eksctl heroku fly flyctl railway vercel netlify wrangler firebase supabase rclone s3cmd databricks':
    runCloudClient,
  'terraform tofu terragrunt pulumi cdk sam serverless': runProvisioner,
  'ansible-playbook kamal cap': ({ args, effects }) => {
    if (!hasOption(args, /^--(?:syntax-)?check$|^--list/)) effects.addOutwardAction(DEPLOY);
  },
});
