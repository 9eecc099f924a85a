import fc from 'fast-check'

// The same cases on every run. FUZZ_RUNS and FUZZ_SEED turn a property test into a long fuzzing run.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 500),
})
