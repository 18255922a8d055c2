import type { OutwardAction } from '../side-effects.js';
import { splitNames } from './program.js';

const createAction = (description: string, verbs: string): OutwardAction => ({
  description,
  verbs: splitNames(verbs),
});

export const PUSH = createAction('pushes commits to a remote', 'push');
export const PUBLISH = createAction(
  'publishes a package, an image or a release',
  'publish release ship push upload',
);
export const DEPLOY = createAction('deploys', 'deploy release ship apply rollout');
export const MERGE = createAction('merges a pull request', 'merge land');
export const OPEN_REQUEST = createAction(
  'opens a pull request or an issue',
  'open create file submit raise pr issue',
);
export const COMMENT = createAction(
  'posts a comment or a review',
  'comment post reply respond review approve',
);
export const EDIT_REMOTE = createAction(
  'changes something on a code host',
  'edit update close change modify trigger',
);
export const CLOUD_WRITE = createAction(
  'changes cloud resources',
  'create update change modify provision apply deploy',
);
export const CLUSTER_WRITE = createAction(
  'changes a cluster',
  'apply deploy scale restart change modify delete cluster',
);
export const REMOTE_WRITE = createAction(
  'sends a request that changes a remote service',
  'post send submit update upload call',
);
export const UPLOAD = createAction('uploads files', 'upload copy sync send transfer');
export const MAIL = createAction('sends mail', 'send email mail notify');
