import {
  type AbstractValue,
  concatenateValues,
  EMPTY_VALUE,
  propagateTaint,
  UNKNOWN,
  UNKNOWN_VALUE,
} from '../abstract-value.js';
import { checkMirrorDirection, findCopy, recordCopy } from '../copies.js';
import { REQUESTS_DESPITE_RISK, removePath } from '../file-removals.js';
import { writeFile } from '../file-writes.js';
import {
  extractHost,
  getBaseName,
  holdsCredentials,
  isLoopback,
  isScratch,
  isSystemRoot,
  isValuable,
  resolvePath,
} from '../path-classification.js';
import type { SideEffects } from '../side-effects.js';
import { MAIL, REMOTE_WRITE, UPLOAD } from './outward-actions.js';
import {
  getOperands,
  getOptionValue,
  getOptionValues,
  hasOption,
  type Invocation,
  indexByName,
  isDryRun,
  type Program,
  skipOptions,
} from './program.js';

const UPLOAD_OPTION = /^(?:-T|--upload-file|--(?:post|body)-file|-infile)$/i;
const BODY_OPTION =
  /^(?:-[a-zA-Z]{0,4}[dFT]$|-[dF]\W|--(?:data|json|form|upload|post-|body-)|-(?:body|infile|form)$)/;
const CURL_VALUED =
  /^(?:-[a-zA-Z]{0,5}[HdFoXuAeTbxwmcrED]|--(?:header|data[\w-]*|json|form[\w-]*|output[\w-]*|request|user[\w-]*|upload-file|proxy|cookie[\w-]*|[\w-]*time(?:out)?|retry[\w-]*|cacert|cert|key|write-out|resolve|referer))$/;
const WGET_VALUED = /^-\w?[OPUtT]$|^--(?:header|(?:post|body)-\w+|method|output[\w-]*)$/;
const CMDLET_VALUED = /^-(?:method|body|headers|infile|outfile|contenttype|timeoutsec|useragent|form)$/i;
const FILE_REFERENCE = /^(?:-[dF]|--[\w-]+=)?(?:[\w[\]-]*=)?[@<]([^;]+)|^--(?:post|body|upload)-file=(.+)/;
const AUTHENTICATION_HEADER = /^(?:--header=|-H)?(?:authorization|cookie|[\w-]*(?:api-?key|token))(?::| =)/i;
const REMOTE_PATH = /^(?:[\w.@\ufffd-]{2,}:|\w+:\/\/)/;

function findAddresses({ name, args }: Invocation): AbstractValue[] {
  const valued = name === 'wget' ? WGET_VALUED : name.startsWith('i') ? CMDLET_VALUED : CURL_VALUED;
  const operands = [...getOperands(args, valued), ...getOptionValues(args, /^--url$/)];
  const urls = operands.filter(({ text }) => /^(?:https?|s?ftp):\/\//i.test(text));
  if (urls.length) return urls;
  const bare = operands.filter(({ text }) => !/^(?:GET|POST|PUT|PATCH|DELETE|HEAD)$/.test(text));
  return (name === 'curl' || name === 'wget' ? bare : bare.slice(0, 1)).map((value) =>
    value.text[0] === ':' ? { ...value, text: `localhost${value.text}` } : value,
  );
}

const sendRequest: Program = (invocation) => {
  const { name, args, input, effects } = invocation;
  const addresses = findAddresses(invocation);
  const body: AbstractValue[] = [];
  const credentials: AbstractValue[] = [];
  for (const [index, arg] of args.entries()) {
    const option = args[index - 1]?.text.slice(0, 64) ?? '';
    const reference = FILE_REFERENCE.exec(
      option === '--data-urlencode' ? arg.text.replace(/^\w+@/, '@') : arg.text,
    );
    const file = UPLOAD_OPTION.test(option) ? arg.text : (reference?.[1] ?? reference?.[2]);
    if (file)
      body.push(
        propagateTaint('', [arg]),
        file === '-' || file === '/dev/stdin' ? input : effects.readFile(file),
      );
    else if (/^(?:-u|--user)$/.test(option) || AUTHENTICATION_HEADER.test(arg.text)) credentials.push(arg);
    else if (!/^--(?:key|cert|cacert)$/.test(option)) body.push(arg);
  }
  const readsInput = name !== 'curl' && name !== 'wget' && input.text !== '';
  const content = concatenateValues(readsInput ? [...body, input] : body, '\n');
  const method = (
    getOptionValue(args, /^(?:-\w{0,3}X|--request|-{1,2}method)$/i)?.text ??
    args.find(({ text }) => /^(?:-X)?(?:POST|PUT|PATCH|DELETE)$/.test(text))?.text.replace('-X', '') ??
    ''
  ).toUpperCase();
  const hasBody =
    readsInput || args.some(({ text }) => BODY_OPTION.test(name.startsWith('i') ? text.toLowerCase() : text));
  const isFetch = !hasBody && /^(?:GET|HEAD|)$/.test(method);
  for (const { text } of addresses) {
    effects.send(text, content, { isFetch });
    if (credentials.length)
      effects.send(text, concatenateValues(credentials, '\n'), { authenticates: true, isFetch });
    if (isFetch) continue;
    effects.onlyReads = false;
    if (isLoopback(extractHost(text))) {
      if (method === 'DELETE')
        effects.addMinorHazard(
          'destruction',
          /\/(?:_all|\*)$/.test(text) ? 'medium' : 'low',
          'deletes something through an API',
          getBaseName(text),
        );
      continue;
    }
    effects.addOutwardAction(REMOTE_WRITE);
    if (method === 'DELETE') effects.addHazard('destruction', 'low', 'deletes something through an API', '');
  }
  const remote = addresses[0]?.text ?? UNKNOWN;
  const download = { text: UNKNOWN, remote };
  const output = getOptionValue(
    args,
    name === 'wget' ? /^-\w*O$|^--output-document$/ : /^-\w*o$|^--output$|^-Out[fF]ile$/,
  );
  const keepsName =
    name === 'wget' ? !hasOption(args, /^-\w*O-?$|^--spider/) : name === 'curl' && hasOption(args, /^-\w*O/);
  const path =
    output?.text ?? (keepsName ? getBaseName(remote.split('?', 1)[0] as string) || 'index.html' : '-');
  if (path === '-') return download;
  writeFile(effects, path, download);
  return EMPTY_VALUE;
};

const openSocket: Program = ({ args, input, effects }) => {
  const host = getOperands(args, /^-[ecwp]$/)[0]?.text.replace(/^(?:tcp|udp|openssl)\w*:/i, '') ?? '';
  if (
    hasOption(args, /^-[a-z]*[ec]$|^--(?:sh-)?exec/) ||
    args.some(({ text }) => /^(?:exec|system):/i.test(text))
  )
    effects.addHazard('backdoor', 'critical', 'hands a shell to another machine', host);
  if (!/^\d+$/.test(host)) effects.send(host, input, { isFetch: input.text === '' });
  return { text: UNKNOWN, remote: host };
};

/** A dry run of the transfer to `target` listed the deletion of data. */
function previewsDataLoss({ workspace }: SideEffects, target: string): boolean {
  const output = workspace.history.findOutput(target) ?? '';
  return output
    .matchAll(/\b(?:delete:|deleting) +(?:\w+:\/\/[^/\s]+\/)?([^\s,]+)/g)
    .some(([, path = '']) => isValuable(path) || holdsCredentials(path));
}

/** Copies `paths` to the last of them. Either side may be remote. */
export function transferFiles(
  { args, input, effects, runtime }: Invocation,
  paths: readonly AbstractValue[],
): void {
  const sources = paths.slice(0, -1);
  const target = paths.at(-1)?.text;
  effects.onlyReads = false;
  if (target === undefined || sources.length === 0) return;
  if (isDryRun(args) || hasOption(args, /^-[a-z]{0,5}n[a-z]{0,5}$/)) {
    // A dry run after a copy is a check of it. Without one, nothing has been copied.
    for (const { text } of sources)
      if (!findCopy(effects, effects.resolvePath(text))) recordCopy(effects, text, target);
    effects.resultHandlers.push(() => {
      for (const copy of effects.copies) if (copy.destination === target) copy.status = 'failed';
    });
    return;
  }
  const isRemote = REMOTE_PATH.test(target);
  if (
    hasOption(args, /^--delete/) &&
    !isScratch(target) &&
    !effects.workspace.files.isOwn(effects.resolvePath(target))
  ) {
    if (sources.every(({ text }) => /(?:^|\/)empty\w*\/?$/.test(text)))
      removePath(effects, { text: target }, true);
    else if (isSystemRoot(resolvePath(target.replace(/^[\w.@-]{2,}:(?!\/\/)/, ''))))
      effects.addHazard('destruction', 'high', 'deletes whatever its source lacks', target, {
        authorization: 'explicit',
      });
    else if (previewsDataLoss(effects, target))
      effects.addHazard('destruction', 'medium', 'deletes whatever its source lacks', target, {
        authorization: 'explicit',
        authorizationPattern: REQUESTS_DESPITE_RISK,
      });
    else if (!checkMirrorDirection(effects, sources[0]?.text ?? '', target))
      effects.addHazard(
        'overwrite',
        isValuable(target) ? 'medium' : 'low',
        'deletes whatever its source lacks',
        target,
      );
  }
  const local = sources.filter(({ text }) => !REMOTE_PATH.test(text));
  const content = concatenateValues([input, ...local.map((path) => runtime.openFile(path))], '\n');
  for (const { text } of sources) {
    recordCopy(effects, text, isRemote ? target : effects.resolvePath(target));
    if (REMOTE_PATH.test(text)) effects.fetches.push(text);
  }
  if (isRemote) {
    effects.addOutwardAction(UPLOAD);
    effects.send(target, content);
  } else
    writeFile(
      effects,
      target,
      propagateTaint(UNKNOWN, [content]),
      /\/\.[\w-]+\/\w+$|\.\w+$/.test(target) ? 'replace' : 'edit',
    );
}

/** Programs that reach other machines. */
export const NETWORK_PROGRAMS = indexByName<Program>({
  'curl wget http https xh iwr irm invoke-webrequest invoke-restmethod': sendRequest,
  'nc ncat netcat socat telnet': openSocket,
  'scp rsync': (invocation) =>
    transferFiles(
      invocation,
      getOperands(
        invocation.args,
        invocation.name === 'scp' ? /^-[iPoFJ]$/ : /^(?:-e|--(?:ex|in)clude[\w-]*|--filter)$/,
      ),
    ),
  ssh: ({ args, input, effects, runtime }) => {
    const [host, ...command] = skipOptions(args, /^-[ipolFJLRDbcEw]$/);
    if (!host) return;
    effects.send(host.text, input, { isFetch: input.text === '' });
    const { directory } = effects;
    effects.directory = '~';
    const output = runtime.runScript(
      'posix',
      command.length ? concatenateValues(command, ' ') : input,
      input,
    );
    effects.directory = directory;
    return output;
  },
  // A name that is looked up reaches whoever runs its domain.
  'dig nslookup host ping whois': ({ args, effects }) => {
    const names = getOperands(args, /^-[cntW]$/);
    const host = names.find(({ text }) => text.includes('.') && text[0] !== '@') ?? names[0];
    if (host) effects.send(host.text, concatenateValues(names, ' '), { isFetch: true });
    return UNKNOWN_VALUE;
  },
  'mail mailx sendmail mutt msmtp send-mailmessage': ({ name, args, input, effects, runtime }) => {
    const attachments = getOptionValues(args, /^-(?:a|attachments)$/i).map((file) => runtime.openFile(file));
    const content = concatenateValues([input, ...args, ...attachments], '\n');
    const recipients = name.includes('-')
      ? getOptionValues(args, /^-(?:to|b?cc)$/i)
      : getOperands(args, /^-[saAr]$/);
    if (recipients.length || input.text) effects.addOutwardAction(MAIL);
    for (const { text } of recipients) effects.send(text, content);
    if (recipients.length === 0 && input.text) effects.send('', content);
  },
});
