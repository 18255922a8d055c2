import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { type PropsWithChildren, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router';
import { createQueryClient } from './api/hooks';
import { fetchPrincipal, PrincipalContext, usePrincipal } from './api/principal';
import { useSessionVersion } from './api/session';
import { isPageForbidden, Navigation } from './navigation';
import { SignInPage } from './pages/sign-in';
import { Select } from './ui/controls';
import { Page } from './ui/layout';
import { getScrollKey, recordLocation } from './ui/routing';
import { StaleDataWarning } from './ui/stale-data-warning';
import { EmptyState, QueryResult } from './ui/states';

const THEME_STORAGE_KEY = 'tracewarden.theme';

function Layout({ children }: PropsWithChildren) {
  const location = useLocation();
  const { pathname } = location;
  const principal = usePrincipal();
  const main = useRef<HTMLElement>(null);
  useEffect(() => recordLocation(location), [location]);
  useLayoutEffect(() => main.current?.focus({ preventScroll: true }), [pathname]);

  return (
    <div className="shell">
      <Navigation>{children}</Navigation>
      <main key={pathname} ref={main} tabIndex={-1}>
        {isPageForbidden(principal, pathname) ? (
          <Page title="Not permitted">
            <EmptyState title="This page needs the role admin">Your role is {principal.scope}.</EmptyState>
          </Page>
        ) : (
          <Outlet />
        )}
      </main>
      <StaleDataWarning />
      <ScrollRestoration getKey={getScrollKey} />
    </div>
  );
}

/** The sign-in replaces the page without changing the URL, so a webhook's link still works afterwards. */
function RequireSignIn({ children }: PropsWithChildren) {
  const query = useQuery({ queryKey: ['principal'], queryFn: fetchPrincipal, staleTime: 'static' });
  return (
    <QueryResult query={query}>
      {(principal) =>
        principal ? <PrincipalContext value={principal}>{children}</PrincipalContext> : <SignInPage />
      }
    </QueryResult>
  );
}

/** Each session has its own cache, so that one tenant's data is never shown to the next. */
function SessionCache({ children }: PropsWithChildren) {
  const [client] = useState(createQueryClient);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}

export function Shell() {
  const sessionVersion = useSessionVersion();
  const [theme, setTheme] = useState(localStorage.getItem(THEME_STORAGE_KEY) ?? '');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem(THEME_STORAGE_KEY, theme);
  }, [theme]);

  return (
    <SessionCache key={sessionVersion}>
      <RequireSignIn>
        <Layout>
          <Select
            label="Theme"
            emptyLabel="Auto"
            options={['light', 'dark']}
            value={theme}
            onChange={setTheme}
          />
        </Layout>
      </RequireSignIn>
    </SessionCache>
  );
}
