#!/usr/bin/env node
import { fstatSync } from 'node:fs'
import Module, { createRequire } from 'node:module'
import { isAbsolute, join } from 'node:path'
import { AGENT_NAMES } from '../core/agents/hooked.ts'
import { CompiledScripts, type Purpose } from '../node/code-cache.ts'
import { dataFolder } from '../node/data-folder.ts'
import type * as Hook from './hook/entry.ts'
import type * as Program from './program.ts'

// From Node 22.1 on, this keeps the packages that we load compiled for the next run.
const { enableCompileCache } = Module as { enableCompileCache?(): unknown }
enableCompileCache?.()

function scriptsFor(purpose: Purpose): Pick<CompiledScripts, 'require' | 'keep'> {
  const folder = join(import.meta.dirname, '..', 'program')
  // A relative data folder would lie in the project, which may not give us code.
  return isAbsolute(dataFolder())
    ? new CompiledScripts(folder, join(dataFolder(), 'compiled'), purpose)
    : { require: createRequire(join(folder, 'program.cjs')), keep: () => undefined }
}

// An agent waits for a hook at every call, so a hook as agents run it skips the parser and the other commands.
const [, name, part] = /^hook\0(\w+)(?:\0--part[\0=](\d+))?$/.exec(process.argv.slice(2).join('\0')) ?? []
const agent = AGENT_NAMES.find((one) => one === name)
// A terminal gets an error from the full program.
if (agent && !fstatSync(0).isCharacterDevice()) {
  const scripts = scriptsFor('hooks')
  const { run } = scripts.require('./hook.cjs') as typeof Hook
  void run(agent, Number(part ?? 1)).then((kind) => kind && scripts.keep(kind))
} else {
  const scripts = scriptsFor('commands')
  const { main } = scripts.require('./program.cjs') as typeof Program
  void main().then((command) => command && scripts.keep(command))
}
// To take its heap apart, Node would keep the caller waiting for a millisecond or more.
process.once('beforeExit', () => process.exit())
