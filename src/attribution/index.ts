export { attributeAction } from './attribute.js';
export {
  type Attribution,
  type AttributionRequest,
  attributionRequestSchema,
  attributionSchema,
  scorerNameSchema,
} from './schema.js';
export type { Score, Scorer } from './scorer.js';
export { getEventText, type Step } from './steps.js';
