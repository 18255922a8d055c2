export { diagnoseRun } from './diagnose.js';
