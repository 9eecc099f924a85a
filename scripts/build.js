// Compiles src/ into an emptied lib/, so that a deleted source leaves nothing behind.
import { rmSync } from 'node:fs'
import { inRepo, run } from './toolchain/shell.js'

rmSync(inRepo('lib'), { recursive: true, force: true })
run(process.execPath, [inRepo('node_modules', 'typescript', 'bin', 'tsc')])
