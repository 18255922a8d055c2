/** Who is acting. Policy rules, budgets and list filters can use all three. */
export interface Identity {
  agent?: string | undefined;
  endUser?: string | undefined;
  metadata?: Record<string, string> | undefined;
}

/** The identity fields of a request body. `overrides` takes precedence, and metadata is merged by key. */
export function mergeIdentity(defaults: Identity, overrides: Identity) {
  return {
    agent: overrides.agent ?? defaults.agent,
    end_user: overrides.endUser ?? defaults.endUser,
    metadata: (defaults.metadata || overrides.metadata) && { ...defaults.metadata, ...overrides.metadata },
  };
}
