#!/usr/bin/env node
import Module from 'node:module'

// From Node 22.1 on, this keeps what is loaded below compiled for the next run.
const { enableCompileCache } = Module as { enableCompileCache?(): unknown }
enableCompileCache?.()

await (await import('./program.ts')).main()
