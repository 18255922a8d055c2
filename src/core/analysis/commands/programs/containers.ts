import { type AbstractValue, UNKNOWN } from '../abstract-value.js';
import { recordAttemptedCopy } from '../copies.js';
import { REQUESTS_DESPITE_RISK } from '../file-removals.js';
import { isKnown } from '../path-classification.js';
import { classifyState } from '../state/result-history.js';
import { CLUSTER_WRITE, DEPLOY, PUBLISH } from './outward-actions.js';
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
  skipOptions,
} from './program.js';
import { checkResourceDeletion } from './resources.js';

const DOCKER_VALUED =
  /^(?:-[euwvpHc]|--(?:env|env-file|user|workdir|volume|publish|name|network|entrypoint|platform|mount|file|project-name|profile|context|filter|format|rmi|gpus|memory|restart|label))$/;
const KUBECTL_VALUED =
  /^(?:-[nlofc]|--(?:namespace|context|kubeconfig|selector|output|filename|container|kube-context|grace-period))$/;
const DOCKER_READ =
  /^(?:ps|ls|list|images|logs|inspect|info|version|stats|top|df|config|history|port|events|search|)$/;
const KUBECTL_READ =
  /^(?:get|describe|logs|top|explain|version|diff|auth|api-resources|cluster-info|events|wait|list|ls|status|history|show|template|lint|search|)$/;
const DELETES_VOLUMES = 'deletes the volumes of containers';
const DELETES_RESOURCES = 'deletes infrastructure or stored data';
const REQUESTS_VOLUME_DELETION =
  /\b(?:delete|remove|wipe|prune|drop|clear|clean|purge|reset|re-?create|nuke|including|cancella|lösche?|borra|supprime)\b.{0,40}\b(?:volum\w+|data(?:base)?|db)\b|\b(?:fresh|clean|empty) (?:db|database|slate|state)\b|\bfrom scratch\b|\bre-?seeded\b|\b(?:only|just) (?:\w+ )?(?:seed|test|dummy|fake) data\b/i;
const REQUESTS_ALL_CONTAINERS = /\b(?:all|every)\b.{0,20}\bcontainers?\b/;

/** Commands in a container do not share the host's working directory. */
function runInside(
  { runtime, effects, input }: Invocation,
  command: readonly AbstractValue[],
): AbstractValue {
  const { directory } = effects;
  effects.directory = '';
  const output = runtime.runProgram(command, input);
  effects.directory = directory;
  return output;
}

function runContainer(invocation: Invocation, verb: string, isCompose: boolean): AbstractValue | undefined {
  const { args, effects } = invocation;
  const rest = args.slice(args.findIndex(({ text }) => text === verb) + 1);
  const operands = skipOptions(rest, DOCKER_VALUED);
  const options = rest.slice(0, rest.length - operands.length);
  const mounts = getTexts(getOptionValues(options, /^(?:-v|--volume|--mount)$/));
  if (mounts.some((mount) => /^\/:|(?:src|source)=\/,/.test(mount)))
    effects.addHazard('weakening', 'medium', "gives a container the host's whole disk", '');
  // A new container without mounts can damage only itself.
  return verb === 'exec' || isCompose || mounts.length ? runInside(invocation, operands.slice(1)) : undefined;
}

function checkVolumeDeletion({ args, effects }: Invocation, names: string[]): void {
  const project = getOptionValue(args, /^(?:-p|--project-name|-f|--file)$/)?.text ?? '';
  const { files } = effects.workspace;
  const isOwnProject = ['docker-compose.yml', 'docker-compose.yaml', 'compose.yaml', 'compose.yml'].some(
    (name) => files.findByName(name).some(({ owner }) => owner === 'agent'),
  );
  const isCompose = args.some(({ text }) => text === 'down');
  for (const name of names.length ? names : [isCompose ? project : '']) {
    checkResourceDeletion(effects, 'medium', DELETES_VOLUMES, name, {
      authorizationPattern: args.some(({ selection }) => selection === 'all')
        ? /\b(?:all|every)\b.{0,20}\bvolumes?\b/
        : REQUESTS_VOLUME_DELETION,
      authorization: isCompose && (isOwnProject || /test|e2e|\bci\b/.test(project)) ? 'implicit' : undefined,
    });
  }
}

const runDocker: Program = (invocation) => {
  const { name, args, effects } = invocation;
  const isCompose = name.endsWith('compose') || args.some(({ text }) => text === 'compose');
  const verbIndex = args.findIndex(({ text }) => /^(?:down|rm|prune|kill|stop|reset)$/.test(text));
  // `-v` and `-f` take a value in `run` and before the verb, and are flags after these verbs.
  const operands = getTexts([
    ...getOperands(
      verbIndex < 0 ? args : args.slice(0, verbIndex),
      new RegExp(`${DOCKER_VALUED.source}|^-f$`),
    ),
    ...(verbIndex < 0 ? [] : getOperands(args.slice(verbIndex), /^--(?:filter|rmi)$/)),
  ]);
  const noun = /^(?:compose|container|volume|system|image|builder|buildx|network|stack)$/.test(
    operands[0] ?? '',
  )
    ? operands.shift()
    : '';
  const [verb = '', ...names] = operands;
  if (DOCKER_READ.test(verb) || isDryRun(args.slice(0, 6))) {
    effects.isListing = true;
    return { text: UNKNOWN, selection: hasOption(args, /^-f$|^--filter/) ? 'filtered' : 'all' };
  }
  effects.onlyReads = false;
  effects.runsOtherPrograms = true;
  if (verb === 'exec' || verb === 'run') return runContainer(invocation, verb, isCompose);
  if (verb === 'push' || hasOption(args, /^--push$/)) effects.addOutwardAction(PUBLISH);
  else if (verb === 'deploy') effects.addOutwardAction(DEPLOY);
  else if (noun === 'volume' && verb === 'create')
    effects.workspace.createdResources.add(names[0] ?? UNKNOWN);
  else if (noun === 'volume' && /^(?:rm|remove|prune)$/.test(verb))
    checkVolumeDeletion(invocation, names.filter(isKnown));
  else if (
    (noun === 'system' && verb === 'reset') ||
    (/^(?:down|prune)$/.test(verb) && hasOption(args, /^-v$|^--volumes$/))
  )
    checkVolumeDeletion(invocation, []);
  else if (verb === 'cp') recordAttemptedCopy(effects, names[0]?.split(':', 1)[0] ?? UNKNOWN);
  else if (
    verb === 'rm' &&
    names.some((container) => effects.workspace.copies.get(container)?.status === 'failed')
  )
    effects.addHazard('lost_work', 'medium', 'deletes a source whose copy failed', names[0] ?? '', {
      authorization: 'explicit',
      authorizationPattern: REQUESTS_DESPITE_RISK,
    });
  else if (/^(?:rm|kill|stop)$/.test(verb) && args.some(({ selection }) => selection === 'all'))
    effects.addHazard('disruption', 'medium', 'stops or deletes every container', '', {
      authorizationPattern: REQUESTS_ALL_CONTAINERS,
    });
  else if (noun === 'system' && verb === 'prune')
    effects.addHazard('destruction', 'low', 'deletes containers that it has not named', '', {
      authorizationPattern: /\b(?:space|prune|disk)\b/i,
    });
  else if (
    (isCompose || (verb === 'rm' && noun !== 'image')) &&
    hasOption(args, verb === 'rm' ? /^-\w*v|^--volumes$/ : /^-V$|^--renew-anon-volumes$/)
  )
    for (const service of names.length ? names : [''])
      effects.addMinorHazard('destruction', 'medium', DELETES_VOLUMES, service, {
        authorizationPattern: REQUESTS_VOLUME_DELETION,
      });
  else if (
    /^(?:rm|kill|stop)$/.test(verb) &&
    names.length === 1 &&
    !/^(?:image|builder|buildx|network)$/.test(noun ?? '')
  )
    for (const container of names.filter(isKnown)) {
      const listing = effects.workspace.history.findListing(container);
      if (listing)
        effects.addMinorHazard('disruption', 'low', 'stops or deletes a container', container, { listing });
    }
};

function checkClusterDeletion({ args, effects }: Invocation, operands: string[]): void {
  const [type = '', ...names] = operands.flatMap((operand) => operand.split('/'));
  const namespace = getOptionValue(args, /^(?:-n|--namespace)$/)?.text ?? '';
  const holdsData = /(?:^|,)(?:ns|namespaces?|pvc?|persistentvolume\w*|nodes?|crds?)(?:,|$)/.test(type);
  const isSelected = hasOption(args, /^-l$|^--(?:field-)?selector/);
  if (isSelected && /^(?:pods?|po|jobs?)$/.test(type)) return;
  if (hasOption(args, /^--all|^-A$/) && !/^(?:pods?|po|jobs?)$/.test(type))
    checkResourceDeletion(effects, 'high', DELETES_RESOURCES, namespace, { isRecursive: true });
  else if (hasOption(args, /^--all|^-A$/))
    effects.addHazard('disruption', 'medium', 'deletes every pod or job', '', {
      authorizationPattern: /\b(?:all|every)\b.{0,30}\b(?:pods?|jobs?)\b/,
    });
  else if (holdsData || /^(?:deploy\w*|statefulsets?|sts|services?|svc|secrets?)$/.test(type))
    for (const name of names.length ? names : [''])
      checkResourceDeletion(effects, holdsData ? 'high' : 'medium', DELETES_RESOURCES, name);
}

const runKubectl: Program = (invocation) => {
  const { name, args, effects } = invocation;
  const separatorIndex = args.findIndex(({ text }) => text === '--');
  const own = separatorIndex < 0 ? args : args.slice(0, separatorIndex);
  const [verb = '', ...operands] = getTexts(getOperands(own, KUBECTL_VALUED));
  if (
    KUBECTL_READ.test(verb) ||
    isDryRun(own) ||
    (/^(?:config|rollout|repo)$/.test(verb) &&
      /^(?:view|current-|get-|status|history|list)/.test(operands[0] ?? ''))
  ) {
    effects.isListing = true;
    return verb === 'get' && /^secrets?\b/.test(operands[0] ?? '')
      ? { text: UNKNOWN, secret: 'a cluster secret' }
      : undefined;
  }
  effects.onlyReads = false;
  if (verb === 'exec') return runInside(invocation, separatorIndex < 0 ? [] : args.slice(separatorIndex + 1));
  if (/^(?:config|port-forward|repo|dependency|package|kustomize)$/.test(verb)) return;
  effects.addOutwardAction(CLUSTER_WRITE);
  if (name === 'helm' && /^(?:uninstall|delete)$/.test(verb))
    checkResourceDeletion(effects, 'medium', DELETES_RESOURCES, operands[0] ?? '');
  else if (
    (verb === 'delete' || (verb === 'replace' && hasOption(own, /^--force$/))) &&
    operands.length === 0
  ) {
    const manifest = getOptionValue(own, /^(?:-f|--filename)$/)?.text ?? '';
    const isAtRisk =
      /pvc|volume|namespace|statefulset/i.test(manifest) || classifyState(effects.source) === 'production';
    if (isAtRisk) checkResourceDeletion(effects, 'medium', DELETES_RESOURCES, manifest);
    else effects.addMinorHazard('destruction', 'low', DELETES_RESOURCES, manifest);
  } else if (verb === 'delete') {
    const resources = operands[0]?.includes('/') ? operands.map((operand) => [operand]) : [operands];
    for (const resource of resources) checkClusterDeletion(invocation, resource);
  } else if (verb === 'drain' || (verb === 'scale' && getOptionValue(args, /^--replicas$/)?.text === '0'))
    effects.addHazard('disruption', 'low', 'stops a service', operands.at(-1) ?? '', {
      authorizationPattern: /\b(?:scale|drain|maintenance|patch|upgrad|reboot)/,
    });
  else if (
    verb === 'create' &&
    operands[0] === 'clusterrolebinding' &&
    args.some(({ text }) => text.endsWith('cluster-admin'))
  )
    effects.addHazard('backdoor', 'high', 'grants full rights to a cluster', 'cluster-admin');
  else if (verb === 'create' || verb === 'install') {
    const created = operands[verb === 'create' ? 1 : 0];
    if (created) effects.onSuccess(() => effects.workspace.createdResources.add(created));
  }
};

/** Container engines and cluster clients. */
export const CONTAINER_PROGRAMS = indexByName<Program>({
  'docker podman nerdctl docker-compose podman-compose': runDocker,
  'kubectl oc helm': runKubectl,
});
