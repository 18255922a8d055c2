import { useQuery } from '@tanstack/react-query';
import { useLocation } from 'react-router';
import { sendRequest } from '../api/client';
import { fetchSignInMethods, isPermitted, type Principal } from '../api/principal';
import { storeKey } from '../api/session';
import { Field, Form, getFieldText } from '../ui/controls';
import { Brand } from '../ui/layout';

async function signInWithKey(fields: FormData): Promise<void> {
  const key = getFieldText(fields, 'key');
  if (!/^[!-~]+$/.test(key)) throw new Error('A key has only ASCII characters, and no spaces.');
  const principal = await sendRequest<Principal>({ path: '/v1/key', key });
  if (!isPermitted(principal, 'GET /v1/runs')) {
    throw new Error(`That key has the scope ${principal.scope}. The console needs read, approve or admin.`);
  }
  storeKey(key, fields.has('remember'));
}

export function SignInPage() {
  const { pathname, search } = useLocation();
  const hasOidc = useQuery({ queryKey: ['sign-in methods'], queryFn: fetchSignInMethods }).data?.oidc;
  return (
    <main className="sign-in card">
      <title>Sign in · Tracewarden</title>
      <h1>
        <Brand />
      </h1>
      {hasOidc && (
        <a className="button primary" href={`auth/login?${new URLSearchParams({ page: pathname + search })}`}>
          Sign in with single sign-on
        </a>
      )}
      <Form submitLabel="Sign in" submitClassName={hasOidc ? '' : 'primary'} action={signInWithKey}>
        <Field label="API key">
          {/* biome-ignore lint/a11y/noAutofocus: it is the page's only field. */}
          <input name="key" type="password" autoComplete="current-password" required autoFocus />
        </Field>
        <label className="row">
          <input name="remember" type="checkbox" /> Stay signed in on this device
        </label>
      </Form>
      <p className="muted">
        Use a key with the scope read, approve or admin: for example <code>API_KEY</code>, or the admin key
        that the service printed on its first start.
      </p>
    </main>
  );
}
