import { createContext, type PropsWithChildren, use } from 'react';
import { hasStatus, type ResponseBody, type Route, sendRequest } from './client';
import { clearSession, getStoredKey } from './session';
import { SCOPES_BY_ROUTE } from './types';

export type Principal = ResponseBody<'GET /v1/key'>;

export const PrincipalContext = createContext<Principal | undefined>(undefined);

export const fetchSignInMethods = () => sendRequest<{ oidc: boolean }>({ path: '/auth/methods' });

/** The holder of the stored key or the session cookie, or null if nobody is signed in. */
export async function fetchPrincipal(): Promise<Principal | null> {
  const key = getStoredKey();
  if (!key && !(await fetchSignInMethods()).oidc) return null;
  try {
    return await sendRequest<Principal>({ path: '/v1/key', key });
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    if (key) clearSession();
    return null;
  }
}

export async function signOut(): Promise<void> {
  if (!getStoredKey()) await sendRequest({ method: 'POST', path: '/auth/logout' });
  sessionStorage.clear();
  clearSession();
}

export const usePrincipal = () => use(PrincipalContext) as Principal;

export const isPermitted = ({ scope }: Principal, route: Route) => SCOPES_BY_ROUTE[route].includes(scope);

export const usePermission = (route: Route) => isPermitted(usePrincipal(), route);

/** Renders its children only if the principal's scope allows `route`. */
export function Permitted({ route, children }: PropsWithChildren<{ route: Route }>) {
  return usePermission(route) && children;
}
