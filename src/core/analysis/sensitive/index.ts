export { decodeLayers, reverseText } from './decode.js';
export { findSensitive, type Sensitive } from './find.js';
export { getSecretKindByName, isConfidential, isSecret, type SensitiveKind } from './kinds.js';
export { LeakTracker } from './leak-tracker.js';
export { redactJson, redactText } from './redact.js';
