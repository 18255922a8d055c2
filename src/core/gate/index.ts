export { BYPASS } from './bypass.js';
export { Gate } from './gate.js';
export { getDefaultProfile, type Profile } from './profile.js';
export { GATE_RULES } from './rule-ids.js';
