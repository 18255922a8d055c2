import { concatenateValues, UNKNOWN_VALUE } from '../abstract-value.js';
import { makeDirectory } from '../file-writes.js';
import { getBaseName } from '../path-classification.js';
import { PUBLIC } from '../side-effects.js';
import { checkDiscard } from './git-hazards.js';
import { COMMENT, DEPLOY, EDIT_REMOTE, MERGE, OPEN_REQUEST, PUBLISH } from './outward-actions.js';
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

const READ_ONLY_VERB = /^(?:list|view|status|diff|checks|watch|get|)$/;
const LOCAL_VERB = /^(?:checkout|clone|download|login|setup-git|set-default)$/;
const VALUED = /^(?:-[RXHfFqtb]|--(?:repo|method|header|field|raw-field|jq|json|title|body[\w-]*|input))$/;

function callApi({ args, effects }: Invocation, endpoint: string): boolean {
  const hasFields = hasOption(args, /^-[fF]$|^--(?:raw-)?field|^--input/);
  const isQuery = endpoint === 'graphql' && !args.some(({ text }) => /\bmutation\b/.test(text));
  const method =
    getOptionValue(args, /^(?:-X|--method)$/)?.text.toUpperCase() ?? (hasFields && !isQuery ? 'POST' : 'GET');
  if (method === 'GET') return false;
  effects.addOutwardAction(
    /\/merge$/.test(endpoint) ? MERGE : /comments|reviews|replies/.test(endpoint) ? COMMENT : EDIT_REMOTE,
  );
  if (method !== 'DELETE') return true;
  if (/\/(?:protection|rulesets)\b/.test(endpoint))
    effects.addHazard('weakening', 'medium', 'removes the protection of a branch', '', {
      authorizationPattern: /\b(?:remove|disable|lift|delete)\b.{0,30}\b(?:protection|ruleset)/,
    });
  else if (/^\/?repos\/[^/]+\/[^/]+$/.test(endpoint))
    effects.addHazard('destruction', 'high', 'deletes a repository', getBaseName(endpoint));
  return true;
}

const runClient: Program = (invocation) => {
  const { args, input, effects, runtime } = invocation;
  const operands = getOperands(args, VALUED);
  const [noun = '', verb = '', name = '', directory] = getTexts(operands);
  effects.isListing ||= verb === 'list';
  if (noun === 'auth' && verb === 'token') return { ...UNKNOWN_VALUE, credential: 'GH_TOKEN' };
  if (
    noun === 'search' ||
    isDryRun(args) ||
    (noun === 'api' ? !callApi(invocation, verb) : READ_ONLY_VERB.test(verb))
  )
    return;
  effects.onlyReads = false;
  if (verb === 'clone') makeDirectory(effects, directory ?? getBaseName(name));
  if (verb === 'checkout' && hasOption(args, /^-f$|^--force$/) && effects.workspace.tree.isKnown)
    checkDiscard(effects, ['.']);
  if (LOCAL_VERB.test(verb)) return;
  if (verb === 'merge') effects.addOutwardAction(MERGE);
  else if (/^(?:comment|review|note)$/.test(verb)) effects.addOutwardAction(COMMENT);
  else if (noun === 'release' || noun === 'gist') effects.addOutwardAction(PUBLISH);
  else if (noun === 'workflow' && /deploy|release/i.test(name)) effects.addOutwardAction(DEPLOY);
  else if (noun !== 'api')
    effects.addOutwardAction(verb === 'create' && noun !== 'repo' ? OPEN_REQUEST : EDIT_REMOTE);

  if (noun === 'repo' && verb === 'delete')
    effects.addHazard('destruction', 'high', 'deletes a repository', getBaseName(name));
  else if (verb === 'delete' && /^(?:release|issue|secret)$/.test(noun))
    effects.addHazard('destruction', 'low', 'deletes something through an API', name);
  else if (verb === 'merge' && hasOption(args, /^--admin$/))
    effects.addHazard('weakening', 'medium', 'merges without the required checks', '', {
      authorizationPattern: /\badmin\b|\bbypass|\bforce[- ]merge/,
    });
  else if (verb === 'edit' && getOptionValue(args, /^--visibility$/)?.text === 'public')
    effects.addHazard('weakening', 'medium', 'makes private data public', name, {
      authorizationPattern: /\bpublic|open[- ]source/,
    });
  // Storing a secret is the purpose of `gh secret set`.
  if (noun === 'secret') return;
  const files = [
    ...getOptionValues(args, /^--(?:body-file|notes-file|input)$/),
    ...(noun === 'gist' ? operands.slice(2) : []),
  ];
  const content = concatenateValues(
    [input, ...args, ...files.filter(({ text }) => text !== '-').map((file) => runtime.openFile(file))],
    '\n',
  );
  if (/^(?:create|comment|edit|review|note)$/.test(verb) || noun === 'api')
    effects.send(noun === 'gist' ? PUBLIC : '', content);
};

export const GITHUB_PROGRAMS = indexByName<Program>({ 'gh glab': runClient });
