export { readLabelledRecords, toRecord } from './read.js';
export type { LabelledRecord, RecordKind } from './record.js';
