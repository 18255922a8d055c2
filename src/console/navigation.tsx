import { type PropsWithChildren, useState } from 'react';
import { Link, NavLink } from 'react-router';
import type { Route } from './api/client';
import { isPermitted, type Principal, signOut, usePrincipal } from './api/principal';
import { usePendingApprovalCount } from './approvals/queue';
import { ActionButton } from './ui/controls';
import { Brand } from './ui/layout';

interface MenuItem {
  path: string;
  label: string;
  /** The page is offered only to a scope that allows this route. */
  route: Route;
}

const MENU: Record<string, MenuItem[]> = {
  Activity: [
    { path: '/runs', label: 'Runs', route: 'GET /v1/runs' },
    { path: '/diagnoses', label: 'Diagnoses', route: 'GET /v1/diagnoses' },
    { path: '/approvals', label: 'Approvals', route: 'GET /v1/approvals' },
    { path: '/agents', label: 'Agents', route: 'GET /v1/stats' },
  ],
  Rules: [
    { path: '/noise', label: 'Noise report', route: 'GET /v1/noise' },
    { path: '/rules', label: 'Built-in rules', route: 'GET /v1/rules' },
    { path: '/policies', label: 'Policies', route: 'GET /v1/policies' },
  ],
  Testing: [
    { path: '/playground', label: 'Playground', route: 'POST /v1/checks/timeline' },
    { path: '/audits', label: 'Audits', route: 'GET /v1/audits' },
  ],
  Models: [
    { path: '/corrections', label: 'Corrections', route: 'GET /v1/corrections' },
    { path: '/judges', label: 'Judges', route: 'GET /v1/judges' },
    { path: '/monitors', label: 'Monitors', route: 'GET /v1/monitors' },
  ],
  Administration: [
    { path: '/webhooks', label: 'Webhooks', route: 'GET /v1/webhooks' },
    { path: '/keys', label: 'Keys and roles', route: 'GET /v1/keys' },
    { path: '/audit-log', label: 'Audit log', route: 'GET /v1/audit-log' },
    { path: '/erasure', label: 'Erasure', route: 'DELETE /v1/end-users/{id}' },
  ],
};

export function isPageForbidden(principal: Principal, pathname: string): boolean {
  return Object.values(MENU)
    .flat()
    .some(({ path, route }) => path === pathname && !isPermitted(principal, route));
}

/** A sidebar, which on a narrow screen is a top bar with a menu button. The children go in its footer. */
export function Navigation({ children }: PropsWithChildren) {
  const principal = usePrincipal();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const pendingCount = usePendingApprovalCount();
  const pendingBadge = Boolean(pendingCount) && <span className="badge warning">{pendingCount}</span>;
  const closeMenu = () => setMenuOpen(false);
  const groups = Object.entries(MENU)
    .map(([name, items]) => ({ name, items: items.filter(({ route }) => isPermitted(principal, route)) }))
    .filter(({ items }) => items.length);
  return (
    <nav aria-label="Pages">
      <div className="top-bar">
        <Brand />
        <Link to="/approvals" className="narrow-only" onClick={closeMenu}>
          Approvals {pendingBadge}
        </Link>
        <button
          type="button"
          className="narrow-only"
          aria-expanded={isMenuOpen}
          onClick={() => setMenuOpen(!isMenuOpen)}
        >
          Menu
        </button>
      </div>
      <div className={isMenuOpen ? 'menu open' : 'menu'}>
        {groups.map(({ name, items }) => (
          <div key={name} className="group">
            <span className="caption">{name}</span>
            {items.map(({ path, label }) => (
              <NavLink key={path} to={path} onClick={closeMenu}>
                {label} {path === '/approvals' && pendingBadge}
              </NavLink>
            ))}
          </div>
        ))}
        <footer>
          <a href="docs">API reference</a>
          {children}
          <ActionButton action={signOut}>Sign out</ActionButton>
          <small>
            {principal.name ?? principal.id} · {principal.scope}
            <br />
            Tenant: {principal.tenant}
          </small>
        </footer>
      </div>
    </nav>
  );
}
