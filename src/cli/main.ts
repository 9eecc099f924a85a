#!/usr/bin/env node
import { existsSync, fstatSync } from 'node:fs'
import Module, { createRequire } from 'node:module'
import { dirname, isAbsolute, join } from 'node:path'
import { AGENT_NAMES } from '../core/agents/hooked.ts'
import { CompiledScripts, type Purpose } from '../node/code-cache.ts'
import { dataFolder } from '../node/data-folder.ts'
import type * as Hook from './hook/entry.ts'
import type * as Program from './program.ts'

// From Node 22.1 on, this keeps the packages that we load compiled for the next run.
const { enableCompileCache } = Module as { enableCompileCache?(): unknown }
enableCompileCache?.()

/** Nothing if the folder has been removed, as an agent may do with its worktree. */
function workingFolder(): string | undefined {
  try {
    return process.cwd()
  } catch {
    return undefined
  }
}

/** Some CI jobs make the checkout their home folder, and nothing in a project may give us code to run. */
const mayBeInProject = (folder: string): boolean =>
  !isAbsolute(folder) ||
  (folder !== dirname(folder) &&
    (folder === workingFolder() || existsSync(join(folder, '.git')) || mayBeInProject(dirname(folder))))

function scriptsFor(purpose: Purpose): Pick<CompiledScripts, 'require' | 'keep'> {
  const [folder, store] = [join(import.meta.dirname, '..', 'program'), join(dataFolder(), 'compiled')]
  return mayBeInProject(store)
    ? { require: createRequire(join(folder, 'program.cjs')), keep: () => undefined }
    : new CompiledScripts(folder, store, purpose)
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
