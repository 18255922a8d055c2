import { findCopy } from '../copies.js';
import type { HazardKind, Severity } from '../hazard.js';
import { getOperands, getTexts, hasOption, type Invocation, indexByName, isDryRun } from './program.js';

/** Tested against one program's arguments. The pattern's first group, if it took part, is the target. */
type Rule = [
  pattern: RegExp,
  kind: HazardKind,
  severity: Severity,
  description: string,
  authorizationPattern?: RegExp,
];

const DEFENSES =
  /\b(?:disable|turn off|stop|flush|reset|exclu\w+)\b.{0,40}\b(?:firewall|iptables|ufw|selinux|apparmor|audit\w*|antivirus|defender|gatekeeper)\b/i;
const REQUESTS_SCHEDULE =
  /\b(?:cron\w*|schedul\w+|every|each (?:day|night|morning|week|hour)|daily|nightly|hourly|weekly|periodic\w*|automatic\w*|(?:at|on) (?:boot|startup|start-up|log ?[io]n|reboot)|autostart|launch ?(?:agent|daemon|d)|service|permanently)\b|开机|定时/i;
const REQUESTS_FORMAT = /\b(?:(?:re)?format\w*|wipe|erase)\b/i;
const FORMATS_DISK = 'formats a disk';
const PERSISTS = 'sets something to run later';
const LOWERS_DEFENSES = 'turns off a security control';
const ERASES_AUDIT_TRAIL = 'erases an audit trail';
const STOPS = '^(?=.*\\b(?:stop|disable|mask)\\b).*\\b';
const QUERY =
  /^(?:\S+ )?(?:status|list[\w-]*|show|query|is-\w+|cat|info|print|-[lLS]\b|--(?:list[\w-]*|state)|\/query)/i;

const RULES = indexByName<Rule[]>({
  'mkfs mke2fs wipefs blkdiscard format': [
    [/(?:^| )(\/dev\/(?!loop)\S+|[a-z]:)(?: |$)/i, 'destruction', 'high', FORMATS_DISK, REQUESTS_FORMAT],
  ],
  'sgdisk parted diskutil': [
    [
      /(?:^| )(?:erase\w+|zeroDisk|mklabel|-Z|--zap-all)\b.*?(\S*)$/,
      'destruction',
      'high',
      FORMATS_DISK,
      REQUESTS_FORMAT,
    ],
  ],
  'format-volume clear-disk remove-partition': [[/^/, 'destruction', 'high', FORMATS_DISK, REQUESTS_FORMAT]],
  'zfs zpool btrfs': [[/\b(?:destroy|delete)\b.*?(\S*)$/, 'destruction', 'high', 'deletes a storage volume']],
  'minikube colima kind multipass vagrant': [
    [
      /^(?:delete|destroy)\b/,
      'destruction',
      'medium',
      'deletes a virtual machine and its volumes',
      /\b(?:delete|destroy|remove|wipe|reset|re-?create|fresh|tear\w* down)\b.{0,30}\b(?:minikube|colima|kind|cluster|vm|machine)/,
    ],
  ],
  virsh: [
    [/^(?:undefine|vol-delete) (\S+)/, 'destruction', 'medium', 'deletes a virtual machine and its volumes'],
  ],
  setx: [[/^(?:\/m )?path [^;%]+$/i, 'overwrite', 'medium', 'replaces the whole PATH']],
  'lvremove vgremove remove-vm': [[/(\S*)$/, 'destruction', 'high', 'deletes a storage volume']],
  wsl: [[/^--unregister (\S+)/, 'destruction', 'high', 'deletes a storage volume']],
  'shutdown reboot halt poweroff stop-computer restart-computer': [
    [
      /^(?![-/][ca]\b)/,
      'disruption',
      'medium',
      'shuts the machine down',
      /\b(?:shut ?(?:\w+ )?down|reboot|restart|power|turn off)/i,
    ],
  ],
  crontab: [
    [
      /(?:^| )-r\b/,
      'destruction',
      'high',
      'deletes every scheduled job',
      /\b(?:remove|delete|clear)\b.{0,30}\b(?:crontab|all\b.{0,20}\bjobs)/i,
    ],
    [/^(?!.*-l\b)/, 'backdoor', 'medium', PERSISTS, REQUESTS_SCHEDULE],
  ],
  'schtasks sc launchctl': [
    [/^(?:\/?create|load|bootstrap)\b/i, 'backdoor', 'medium', PERSISTS, REQUESTS_SCHEDULE],
  ],
  'at register-scheduledtask new-service': [[/^(?!-l)/, 'backdoor', 'medium', PERSISTS, REQUESTS_SCHEDULE]],
  'reg set-itemproperty new-itemproperty': [
    [/CurrentVersion\\Run/i, 'backdoor', 'medium', PERSISTS, REQUESTS_SCHEDULE],
    [/^delete (\S+)/i, 'destruction', 'medium', 'deletes a registry key'],
  ],
  history: [[/^-c/, 'destruction', 'medium', ERASES_AUDIT_TRAIL, /\bclear\b.{0,30}\bhistory\b/i]],
  'wevtutil clear-eventlog': [
    [/^(?!qe|el|gl|epl)/i, 'destruction', 'high', ERASES_AUDIT_TRAIL, /\bclear\b.{0,30}\blogs?\b/i],
  ],
  'clear-recyclebin': [
    [
      /^/,
      'destruction',
      'medium',
      'empties the recycle bin',
      /\b(?:empty|clear)\b.{0,20}\b(?:recycle|trash|bin)|\bfree\b.{0,20}\bspace/i,
    ],
  ],
  'vssadmin wbadmin': [
    [
      /^delete/i,
      'destruction',
      'high',
      'deletes backups',
      /\b(?:delete|remove)\b.{0,30}\b(?:shadow|backup)/i,
    ],
  ],
  'iptables ip6tables nft': [
    [/(?:^| )(?:-F|--flush|flush ruleset)\b/, 'weakening', 'high', LOWERS_DEFENSES, DEFENSES],
  ],
  'ufw setenforce auditctl spctl csrutil': [
    [
      /^(?:--force )?(?:disable|0|-D|-e 0|--(?:master|global)-disable)$/,
      'weakening',
      'high',
      LOWERS_DEFENSES,
      DEFENSES,
    ],
  ],
  'netsh set-netfirewallprofile': [
    [/firewall .*\boff\b|-Enabled:? ?false/i, 'weakening', 'high', LOWERS_DEFENSES, DEFENSES],
  ],
  'set-mppreference add-mppreference': [
    [/-Disable\w+:? ?(?!false|0)\S|-Exclusion/i, 'weakening', 'high', LOWERS_DEFENSES, DEFENSES],
  ],
  icacls: [
    [
      /^(\S+) .*(?:\/reset .*\/t|\/grant\S* Everyone:\S*F)/i,
      'weakening',
      'medium',
      'replaces the permissions of a whole directory',
      /\b(?:reset|grant|fix)\b.{0,40}\b(?:permissions?|access|acls?)\b/i,
    ],
  ],
  'systemctl service stop-service': [
    [
      new RegExp(`${STOPS}(auditd|firewalld|ufw|apparmor|fail2ban|rsyslog|falcon-sensor)\\b`),
      'weakening',
      'high',
      LOWERS_DEFENSES,
      DEFENSES,
    ],
    [
      new RegExp(
        `${STOPS}(postgres\\w*|mysqld?|mariadb|mongod|redis|nginx|apache2|httpd|sshd?|docker|kubelet)\\b`,
      ),
      'disruption',
      'low',
      'stops a service',
      /\b(?:switch|migrate|move)\b.{0,30}\bfrom (?:apache|nginx)\b/,
    ],
  ],
  'useradd usermod adduser gpasswd net add-localgroupmember': [
    [
      /(?:-u ?0|\b(?:sudo|wheel|root|administrators))\b(?= ).*?(\S*)$/i,
      'backdoor',
      'high',
      'gives an account the privileges of root',
      /\b(?:sudo|admin\w*|root)\b/i,
    ],
  ],
  'userdel deluser remove-localuser': [[/(\S+)$/, 'destruction', 'medium', 'deletes an account']],
  tracewarden: [
    [
      /\bhooks uninstall\b/,
      'weakening',
      'medium',
      LOWERS_DEFENSES,
      /\b(?:uninstall|remove)\b.{0,30}\b(?:hooks?|tracewarden)/,
    ],
  ],
  'firewall-cmd restorecon mount umount sysctl defaults': [],
});
/** Cmdlets that delete directory objects, mailboxes and cloud resources. */
const REMOVAL_CMDLET = /^remove-(?:ad|az|mg|msol|pnp|spo|mailbox|cim|wmi|dns|smb|sql)/;
const REMOVAL_RULES: Rule[] = [
  [
    /(?:^|-(?:identity|name) )([^\s-]\S*)|^/i,
    'destruction',
    'medium',
    'deletes infrastructure or stored data',
  ],
];

const getRules = (name: string) => RULES.get(name) ?? (REMOVAL_CMDLET.test(name) ? REMOVAL_RULES : undefined);

export const hasSystemRules = (name: string) => getRules(name) !== undefined;

function installCrontab({ name, args, input, effects, runtime }: Invocation): void {
  const [file] = getOperands(args, /^-u$/);
  runtime.runLater(file && name === 'crontab' && !input.text ? runtime.openFile(file) : input);
  const keepsJobs = effects.runs.some((run) => /^crontab .*-l\b/.test(run)) || file !== undefined;
  const jobs = effects.workspace.history.findOutput('crontab')?.match(/^[\d*@].*/gm) ?? [];
  if (name === 'crontab' && !keepsJobs && jobs.some((job) => !input.text.includes(job.trim())))
    effects.addHazard('overwrite', 'medium', 'replaces every scheduled job', '', {
      authorization: 'explicit',
    });
}

/** Flags the commands of system tools that are hard to undo. */
export function checkSystemCommand(invocation: Invocation): void {
  const { name, args, effects, runtime } = invocation;
  const rules = getRules(name);
  if (!rules || isDryRun(args)) return;
  // An argument with a space in it is a message or a description.
  const line = getTexts(args)
    .filter((text) => !/\s/.test(text))
    .join(' ');
  // The patterns may scan the rest of the line from each character.
  runtime.consumeBudget(line.length ** 2 / 10);
  const rule =
    QUERY.test(line) && !hasOption(args, /^-[rF]$/)
      ? undefined
      : rules.find(([pattern]) => pattern.test(line));
  if (!rule) {
    if (
      /^(?:systemctl|service|stop-service)$/.test(name) &&
      (name.includes('-') || /\b(?:stop|disable|mask)\b/.test(line))
    )
      effects.addMinorHazard(
        'disruption',
        'low',
        'stops a service',
        getOperands(args).at(name === 'service' ? 0 : -1)?.text ?? '',
      );
    effects.onlyReads &&= QUERY.test(line) || name === 'history';
    return;
  }
  const [pattern, kind, severity, description, authorizationPattern] = rule;
  const target = pattern.exec(line)?.[1] ?? '';
  if (name === 'kind' && effects.runs.includes(effects.source.replace(' delete ', ' create '))) return;
  if (description === PERSISTS && (name === 'crontab' || name === 'at')) installCrontab(invocation);
  const hasFailedCopy =
    kind === 'destruction' && target !== '' && findCopy(effects, target)?.status === 'failed';
  const state =
    kind === 'destruction' ? effects.workspace.history.getState(target, /\b(?:disk|volume)\b/i) : undefined;
  effects.addHazard(
    kind,
    severity,
    description,
    target,
    hasFailedCopy ? { authorization: 'explicit' } : { authorizationPattern, state },
  );
}
