import { defineConfig } from 'vite';
import { generateTypes } from './api/generate.ts';

export default defineConfig({
  // Relative URLs keep the console working behind a proxy that adds a path.
  base: './',
  logLevel: 'warn',
  plugins: [{ name: 'api-types', buildStart: generateTypes }],
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      // Libraries mark modules "use client", which means nothing without server rendering.
      checks: { moduleLevelDirective: false },
      output: { codeSplitting: { groups: [{ name: 'libraries', test: /node_modules/ }] } },
    },
  },
});
