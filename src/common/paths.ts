import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A file that ships in the package, such as `resolvePackagePath('assets/taxonomy.yaml')`. */
export function resolvePackagePath(...segments: string[]): string {
  return join(PACKAGE_ROOT, ...segments);
}
