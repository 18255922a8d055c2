import * as fc from 'fast-check';

// A fixed seed keeps property tests repeatable; FUZZ_SEED and FUZZ_RUNS turn the same tests into a fuzzer.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 20_270),
  numRuns: Number(process.env.FUZZ_RUNS ?? 100),
});
