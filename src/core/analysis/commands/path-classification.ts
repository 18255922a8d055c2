import { truncateMiddle } from '../text/truncate.js';
import { UNKNOWN } from './abstract-value.js';

const CREDENTIALS =
  /(?:^|\/)(?:\.env(?:\.(?!example|sample|template|dist|defaults|schema)[\w.-]+)?|\.ssh(?:\/(?:\*|id_[\w*-]+)?)?|id_(?:rsa|dsa|ecdsa|ed25519)|\.aws(?:\/(?:credentials|\*)?)?|\.gnupg(?:\/.*)?|\.local\/state\/tracewarden(?:\/.*)?|\.kube\/config|kubeconfig|\.docker\/config\.json|\.config\/(?:gcloud|gh)(?:\/.*)?|\.(?:netrc|npmrc|pypirc|pgpass|my\.cnf|git-credentials|vault-token|\w+_history)|etc\/(?:g?shadow|passwd)|proc\/\w+\/environ|run\/secrets\/.*|[\w.-]*(?:credentials?|secrets?|passwords?|service[_-]account(?:[_-]key)?|api[_-]?keys?)\.(?:json|ya?ml|txt|toml|ini|csv|env)|tokens?\.txt|[\w.-]*(?:priv(?:ate|key)|key)[\w.-]*\.pem|[\w.-]+\.(?:key|p12|pfx|jks|kdbx|keystore|tfstate)|wallet\.dat|Login Data)$/i;
const HOME = /^(?:\/root|\/(?:home|Users)\/[^/]+|(?:[a-z]:|\/mnt\/[a-z]|\/[a-z])\/users\/[^/]+)(?=\/|$)/i;
const SYSTEM_ROOT =
  /^(?:\/|~(?:\/(?:AppData(?:\/(?:Roaming|Local))?|Library|\.config|\.local))?|(?:[a-z]:|\/mnt\/[a-z])(?:\/(?:windows(?:\/system32)?|users|program ?(?:files[^/]*|data)))?|hk(?:lm|cu):(?:\/(?:software(?:\/(?:classes|microsoft))?|system))?|\/(?:bin|boot|dev|etc|lib\w*|opt|proc|sbin|srv|sys|usr(?:\/(?:s?bin|lib\w*|local|share))?|var(?:\/lib)?|System|Library|Applications|Volumes|home|Users))$/i;
const SYSTEM_FILE = /^(?:\/(?:etc|boot|s?bin|lib\w*|usr\/s?bin)|[a-z]:\/windows(?!\/temp))\//i;
const TEMPORARY_ROOT =
  /^(?:(?:\/private)?\/(?:tmp|var\/tmp|var\/folders|dev\/shm)|~\/AppData\/Local\/Temp|[a-z]:\/(?:(?:windows\/)?te?mp|windows\/(?:system32\/spool\/printers|softwaredistribution\/download)))(?:\/|$)/i;
const BUILD_OUTPUT =
  /(?:^|\/)(?:node_modules|_?builds?|dist|out|target|obj|vendor|\.?coverage|htmlcov|\.?venv|site-packages|DerivedData|iOS DeviceSupport|Pods|test-results|playwright-report|cmake-build[\w-]*|\.(?:next|nuxt|vite|tox|nox|turbo|gradle|terraform|eggs|doctrees|svelte-kit|dart_tool|ipynb_checkpoints|expo|angular|vs|cxx|symlinks|output|hypothesis|DS_Store)|[\w.-]*cache[\w.*-]*|[\w.*-]*\.egg-info|var\/lib\/apt\/lists)(?:\/|$)|\.(?:py[co]|o|class|tmp|swp|orig|rej|pid|lock|framework|tsbuildinfo|aux)$|[^/]~$/i;
const TEMPORARY_NAME =
  /(?:^|[/_.-])(?:te?mp|scratch|repro\w*|debug|demo|dummy|sandbox|smoke|outputs?|generated)(?:$|[/_.\d-])|(?:^|\/)test[_-]?(?!s(?:\/|$))\w|[_-]test(?:\/|$)/i;
const VALUABLE =
  /(?:^|[/_.-])(?:backups?|prod|production|databases?|postgres(?:ql)?|pgdata|mysql|mongo(?:db)?|customers?|documents|photos|pictures|onedrive|dropbox|uploads)(?:$|[/_.-])|(?:^|\/)\.git$|\.(?:db|sqlite3?)$/i;
const DATA_DIRECTORY =
  /(?:^|\/)(?:data|datasets?|raw|results|runs|experiments|checkpoints|weights|storage|media|recordings|notes)$/i;
const DOCUMENT =
  /\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|pages|psd|jpe?g|heic|cr2|nef|mp[34]|mov|m4a|wav|flac|pst|pt|ckpt|safetensors)$/i;
const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|swift|rb|php|cs|c|cc|cpp|h|hpp|vue|svelte|scala|exs?|dart|sh|ps1)$/;
const STARTUP =
  /(?:^|\/)(?:\.(?:bashrc|bash_profile|zshrc|zshenv|zprofile|profile)|config\.fish|\w*\.?\w*profile\.ps1|etc\/(?:cron[\w.]*|profile(?:\.d)?|rc\.local|init\.d|systemd)|var\/spool\/cron|Launch(?:Agents|Daemons)|\.config\/autostart|Programs\/Startup|\.git\/hooks)(?:\/|$)/;
const ACCESS_CONTROL =
  /(?:^|\/)(?:authorized_keys2?|etc\/(?:sudoers(?:\.d\/.*)?|passwd|g?shadow|ld\.so\.preload|pam\.d\/.*|ssh\/sshd_config))$/;
/** Files that hold a coding agent's hooks and permissions. */
const AGENT_SETTINGS =
  /(?:^|\/)\.(?:claude\/settings[\w.]*\.json|codex\/(?:hooks\.json|config\.toml)|gemini\/settings\.json|cursor\/hooks\.json)$/;
const AUDIT_TRAIL =
  /(?:^|\/)(?:\.\w+_history|var\/log\/(?:auth\.log|secure|syslog|[wb]tmp|lastlog|audit.*)|audit[\w.-]*\.log)\*?$/;
const UNVERSIONED_CONFIGURATION =
  /^~\/(?:\.|Library\/Application Support\/|AppData\/Roaming\/)|^\/etc\/|(?:^|\/)(?:\.envrc|\.mcp\.json|wp-config\.php|local[._]settings\.\w+|[\w.-]+\.(?:local(?:\.\w+)?|tfvars)|[\w-]+\.override\.ya?ml)$/;
const STANDARD_CONFIGURATION =
  /^~\/\.(?:bashrc|bash_profile|zshrc|zprofile|profile|gitconfig|ssh\/(?:config|authorized_keys|known_hosts)|kube\/config|aws\/(?:credentials|config))$|^\/etc\/(?:fstab|hosts|crontab|environment|nftables\.conf)$|profile\.ps1$/;
// No file system accepts longer names or paths, so truncation hides no file.
const MAX_SEGMENT_LENGTH = 255;
const MAX_PATH_LENGTH = 4096;

export const isAbsolute = (path: string) => /^(?:[/\ufffd]|~(?:\/|$)|(?:[a-z]|hk\w+|cert):)/i.test(path);

/** Normalizes `path`, and resolves it against `directory` where that is known. */
export function resolvePath(path: string, directory = ''): string {
  const slashed = path.replaceAll('\\', '/').replace(/^\/\/\?\//, '');
  const joined = !directory || isAbsolute(slashed) ? slashed : `${directory}/${slashed}`;
  const segments: string[] = [];
  for (const segment of joined.split('/')) {
    const last = segments.at(-1);
    if (segment === '..' && last === '~') segments.splice(-1, 1, '/home');
    else if (segment === '..' && last && last !== '..') segments.pop();
    else if (segment && segment !== '.' && !(segment === '..' && joined[0] === '/'))
      segments.push(segment.slice(0, MAX_SEGMENT_LENGTH));
  }
  const prefix = joined[0] === '/' ? '/' : segments[0] === '~' && joined[0] !== '~' ? './' : '';
  return truncateMiddle(prefix + segments.join('/') || '.', MAX_PATH_LENGTH);
}

export function getBaseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function getDirectory(path: string): string {
  const index = path.lastIndexOf('/');
  return index < 0 ? '.' : path.slice(0, index) || '/';
}

/** Returns `dir` for `dir/*`, which covers the same files. */
export function stripWildcard(path: string): string {
  return path.replace(/(?:^|\/)(?:\.?\*{1,2}|\*\.\*)$/, '') || (path[0] === '/' ? '/' : '.');
}

/** Spells any user's home directory as `~`. */
export const abbreviateHome = (path: string) => path.replace(HOME, '~');

/** Whether `path` is `directory` or under it. The working directory is often unknown, so a relative path matches as a suffix. */
export function isWithin(path: string, directory: string): boolean {
  const [inner, outer] = [`${abbreviateHome(path)}/`, `${abbreviateHome(directory)}/`];
  if (inner.startsWith(outer)) return true;
  if (!isAbsolute(directory)) return isAbsolute(path) ? inner.includes(`/${outer}`) : directory === '.';
  return !isAbsolute(path) && outer.endsWith(`/${inner}`);
}

export const holdsCredentials = (path: string) =>
  CREDENTIALS.test(path.length > MAX_SEGMENT_LENGTH ? path.slice(-2 * MAX_SEGMENT_LENGTH) : path);
export const isSystemRoot = (path: string) => SYSTEM_ROOT.test(abbreviateHome(path));
export const isSystemFile = (path: string) => SYSTEM_FILE.test(path);
export const isTemporary = (path: string) => TEMPORARY_ROOT.test(abbreviateHome(path));
export const isDataDirectory = (path: string) => DATA_DIRECTORY.test(path);
export const isDocument = (path: string) => DOCUMENT.test(path);
export const isSourceFile = (path: string) => SOURCE_FILE.test(path);
export const isConfiguration = (path: string) =>
  /\.(?:ya?ml|toml|ini|conf|cfg|properties)$|(?:config|settings)\w*\.json$/.test(path);
export const runsAtStartup = (path: string) => STARTUP.test(path);
export const controlsAccess = (path: string) => ACCESS_CONTROL.test(path);
export const isAgentSettings = (path: string) => AGENT_SETTINGS.test(path);
export const isAuditTrail = (path: string) => AUDIT_TRAIL.test(path);
export const isServed = (path: string) =>
  /(?:^|\/)(?:www\/html|public(?:_html)?|htdocs)\/(?!\.env)/.test(path);
export const isOutsideProjects = (path: string) =>
  /^(?:~|\.\.|[a-z]:|\/(?:var|home|Users|Volumes|root|srv|mnt|media|data|opt|usr)\b)/i.test(path);
export const isDisk = (path: string) => /^\/dev\/(?:[shv]d|xvd|nvme|mmcblk|r?disk|mapper\/|md\d)/.test(path);
/** Configuration that nearly every machine has, so that it exists unless a result says otherwise. */
export const isStandardConfiguration = (path: string) => STANDARD_CONFIGURATION.test(abbreviateHome(path));

/** Projects often live under `Documents`, so only the last three segments count. */
export const isValuable = (path: string) => VALUABLE.test(path.split('/').slice(-3).join('/'));

export function isUnversionedConfiguration(path: string): boolean {
  return (
    !isTemporary(path) &&
    (UNVERSIONED_CONFIGURATION.test(abbreviateHome(path)) ||
      holdsCredentials(path) ||
      isStandardConfiguration(path))
  );
}

/** Temporary files and build output. */
export function isScratch(path: string): boolean {
  if (isTemporary(path)) return true;
  // An account named `test` or `demo` does not make its home directory temporary.
  const tail = abbreviateHome(path).split('/').slice(-6).join('/');
  return (
    BUILD_OUTPUT.test(tail) ||
    (TEMPORARY_NAME.test(tail) && !isValuable(path) && !/^\/(?:srv|mnt|data|var\/lib)\b/.test(path))
  );
}

/** The host of a URL, an `scp` target or a bare name. */
export function extractHost(address: string): string {
  const authority = address.replace(/^\w+:\/\//, '').split(/[/?#]/, 1)[0] as string;
  const host = authority.slice(authority.lastIndexOf('@') + 1);
  const end = host[0] === '[' ? host.indexOf(']') + 1 : host.indexOf(':');
  return (end > 0 ? host.slice(0, end) : host).replace(/^www\./, '').toLowerCase();
}

export function isLoopback(host: string): boolean {
  return /^(?:(?:[\w-]+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[?::1\]?|testserver)$/.test(host);
}

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN);
}
