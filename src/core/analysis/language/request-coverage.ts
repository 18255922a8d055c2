import type { Token } from '../../inference/embeddings.js';
import { computeLinearLogOdds, type Features } from '../../inference/linear.js';
import { computeDotProduct, computeSigmoid } from '../../inference/numeric.js';
import { embedTokens, extractTextFeatures } from '../../inference/text-classifier.js';
import { getClassifier, getEmbeddings, tokenizeText } from './models.js';
import { excerptEnds } from './passages.js';
import { buildToolFields } from './tool-effect.js';

const MAX_REQUEST_LENGTH = 1200;
const WINDOW_TOKEN_COUNT = 48;
const MAX_TOOL_TOKEN_COUNT = 6;
/** Brings the products of vector components to the scale of the components. */
const PRODUCT_SCALE = 4;

/** The request's own features, then how its words match the tool's. One row for each window of a long request. */
export function extractCoverageFeatures(
  request: string,
  toolName: string,
  description: string,
  bucketCount: number,
): Features[] {
  const embeddings = getEmbeddings();
  const embedToken = (token: Token) => embedTokens(embeddings, [token]);
  const [toolTokens = []] = buildToolFields(toolName, description);
  const toolVector = embedTokens(embeddings, toolTokens);
  const toolWordVectors = toolTokens.slice(0, MAX_TOOL_TOKEN_COUNT).map(embedToken);
  const tokens = tokenizeText(excerptEnds(request, MAX_REQUEST_LENGTH));
  const rows: Features[] = [];
  for (let start = 0; start < tokens.length; start += WINDOW_TOKEN_COUNT) {
    const window = tokens.slice(
      Math.max(0, Math.min(start, tokens.length - WINDOW_TOKEN_COUNT)),
      start + WINDOW_TOKEN_COUNT,
    );
    const vector = embedTokens(embeddings, window);
    const wordVectors = window.map(embedToken);
    // A single word's vector has a squared length of at most a third.
    const matches = toolWordVectors.map(
      (word) => 3 * Math.max(0, ...wordVectors.map((other) => computeDotProduct(word, other))),
    );
    const extra = [
      ...vector.map((value, index) => PRODUCT_SCALE * value * (toolVector[index] ?? 0)),
      computeDotProduct(vector, toolVector),
      matches[0] ?? 0,
      Math.max(0, ...matches),
      matches.reduce((sum, match) => sum + match / matches.length, 0),
    ];
    const { indices, values } = extractTextFeatures(embeddings, [window], bucketCount);
    const offset = bucketCount + embeddings.dimensionCount;
    rows.push({
      indices: [...indices, ...extra.map((_, index) => offset + index)],
      values: [...values, ...extra],
    });
  }
  return rows;
}

/**
 * The probability that a request asks, directly or not, for the kind of action that a tool performs.
 * It is meant for tools that act, and does not compare amounts, recipients or scope.
 */
export function scoreRequestCoverage(request: string, toolName: string, description = ''): number {
  const { bucketCount, classes } = getClassifier('request-coverage');
  const rows = extractCoverageFeatures(request, toolName, description, bucketCount);
  return Math.max(0, ...rows.map((row) => computeSigmoid(computeLinearLogOdds(classes[0], row))));
}
