import fc from 'fast-check'
import { ALL } from './all.js'

// The same cases on every run, of which the quick suite takes the first fifth.
// FUZZ_RUNS and FUZZ_SEED turn a property test into a long fuzzing run.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? (ALL ? 500 : 100)),
})
