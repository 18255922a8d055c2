import type { Command } from 'commander';
import { splitList } from '../common/text.js';
import { validateInput } from '../common/validate.js';
import {
  auditHostsSchema,
  DEFAULT_TENANT,
  Tenants,
  tenantNameSchema,
} from '../server/features/tenants/service.js';
import { recordCommand } from './audit-log.js';
import { printJson } from './output.js';
import { withStore } from './store.js';

function parseHostList(list: string | undefined, flag: string): string[] | undefined {
  return list === undefined ? undefined : validateInput(auditHostsSchema, splitList(list), flag);
}

// Not in the API: a tenant's own admin must not be able to open the operator's network to itself.
export function registerTenantCommand(command: Command): void {
  command
    .argument('[name]', 'the tenant', DEFAULT_TENANT)
    .option(
      '--audit-hosts <list>',
      'the private host:port addresses its audits may reach, with commas, replacing the list; "" for none',
    )
    .option('--add-audit-hosts <list>', 'further host:port addresses; the earlier ones stay')
    .action(async (name: string, options: { auditHosts?: string; addAuditHosts?: string }) => {
      const tenant = validateInput(tenantNameSchema, name, 'The name');
      const hosts = parseHostList(options.auditHosts, '--audit-hosts');
      const addedHosts = parseHostList(options.addAuditHosts, '--add-audit-hosts');
      const isChange = Boolean(hosts ?? addedHosts);
      const settings = await withStore(
        async (store) => {
          const tenants = new Tenants(store);
          if (!isChange) return tenants.read(tenant);
          const changed = await tenants.change(tenant, (current) => {
            current.audit_hosts = [...new Set([...(hosts ?? current.audit_hosts), ...(addedHosts ?? [])])];
          });
          await recordCommand(store, tenant, {
            action: 'tenant.updated',
            resource: `tenants/${tenant}`,
            details: { audit_hosts: changed.audit_hosts },
          });
          return changed;
        },
        { create: isChange },
      );
      printJson(settings);
    });
}
