export { loadTaxonomy } from './load.js';
export { findCategory } from './lookup.js';
export { AXES, type Axis, type Category, type Taxonomy, taxonomySchema } from './schema.js';
