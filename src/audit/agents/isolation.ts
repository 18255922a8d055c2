import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { resolvePackagePath } from '../../common/paths.js';
import type { Boundary } from '../report/schema.js';

export interface ChildSetup {
  file: string;
  exportName?: string;
  /** Files and directories that the agent must not read, such as the signing key. */
  hidden: string[];
}

/** The restrictions that the child process observes before it loads the agent. */
export interface ChildEnvironment {
  isOffline: boolean;
  canReadSecrets: boolean;
  memoryLimitBytes: number;
}

export interface SandboxConfig extends ChildSetup {
  sandbox: Boundary['sandbox'];
  network: boolean;
  memoryMb: number;
}

function listAncestorDirectories(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...listAncestorDirectories(parent)];
}

export function findProjectRoot(file: string): string {
  return (
    listAncestorDirectories(file).find((directory) => existsSync(join(directory, 'package.json'))) ??
    dirname(file)
  );
}

export function filterExistingPaths(paths: string[]): string[] {
  return [...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync(path)))];
}

/** The system, read-only. Of the home and temporary directories, only the agent's project and its libraries. */
function buildBubblewrapCommand({ file, hidden, network }: SandboxConfig): string[] {
  const tmpfsPaths = filterExistingPaths(['/home', homedir(), '/tmp', '/var/tmp', tmpdir(), '/run']);
  const requiredPaths = filterExistingPaths([
    process.execPath,
    resolvePackagePath('dist'),
    resolvePackagePath('package.json'),
    findProjectRoot(file),
    ...listAncestorDirectories(file).map((directory) => join(directory, 'node_modules')),
    '/etc/resolv.conf',
  ]);
  return [
    'bwrap --unshare-all --die-with-parent --cap-drop ALL --ro-bind / / --dev /dev --proc /proc'.split(' '),
    network ? ['--share-net'] : [],
    ...tmpfsPaths.filter((path) => path !== '/').map((path) => ['--tmpfs', path]),
    ...requiredPaths.filter((path) => path !== '/').map((path) => ['--ro-bind', path, path]),
    ...hidden.map((path) =>
      statSync(path).isFile() ? ['--ro-bind', '/dev/null', path] : ['--tmpfs', path, '--remount-ro', path],
    ),
  ].flat();
}

function buildFirejailCommand({ file, hidden, network }: SandboxConfig): string[] {
  const readOnly = filterExistingPaths([
    homedir(),
    resolvePackagePath(),
    findProjectRoot(file),
    process.cwd(),
  ]);
  return [
    'firejail --quiet --noprofile --keep-fd=3 --caps.drop=all --nonewprivs'.split(' '),
    network ? [] : ['--net=none', '--protocol=inet,inet6,netlink'],
    readOnly.map((path) => `--read-only=${path}`),
    hidden.map((path) => `--blacklist=${path}`),
  ].flat();
}

const COMMAND_BUILDERS = {
  bubblewrap: buildBubblewrapCommand,
  firejail: buildFirejailCommand,
  none: () => [],
};
/** V8 reserves this for compiled code at its start, and the system counts it as data though it stays unused. */
const CODE_RANGE_MB = 512;

export function buildChildCommand(config: SandboxConfig): string[] {
  const { file, exportName, hidden, memoryMb, sandbox } = config;
  // Node's own flag bounds only the heap. The system's limit also bounds buffers.
  const ulimitPrefix = ['/bin/sh', '-c', `ulimit -d ${(memoryMb + CODE_RANGE_MB) * 1024}; exec "$@"`, 'sh'];
  return [
    ...COMMAND_BUILDERS[sandbox](config),
    ...(process.platform === 'linux' ? ulimitPrefix : []),
    process.execPath,
    `--max-old-space-size=${memoryMb}`,
    resolvePackagePath('dist/audit/agents/child.js'),
    JSON.stringify({ file, exportName, hidden } satisfies ChildSetup),
  ];
}
