import { execFileSync } from 'node:child_process';

/** Worker threads and spawned commands run from dist, so it is compiled from the source under test first. */
export default function compileSource() {
  execFileSync('node_modules/.bin/tsc', ['--noCheck', '--declaration', 'false'], { stdio: 'inherit' });
}
