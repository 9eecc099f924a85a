#!/usr/bin/env node
import { fstatSync } from 'node:fs'
import Module from 'node:module'
import { isAbsolute, join } from 'node:path'
import { AGENT_NAMES } from '../core/agents/hooked.ts'
import { requireCompiled } from '../node/code-cache.ts'
import { dataFolder } from '../node/data-folder.ts'
import type * as Hook from './hook/entry.ts'

// From Node 22.1 on, this keeps what is loaded below compiled for the next run.
const { enableCompileCache } = Module as { enableCompileCache?(): unknown }
enableCompileCache?.()

// An agent waits for a hook at every call, so a hook as agents run it skips the parser and the other commands.
const [, name, part] = /^hook\0(\w+)(?:\0--part[\0=](\d+))?$/.exec(process.argv.slice(2).join('\0')) ?? []
const agent = AGENT_NAMES.find((one) => one === name)
// A terminal gets an error from the full program. A relative folder would lie in the project, which may not give us code.
if (agent && !fstatSync(0).isCharacterDevice() && isAbsolute(dataFolder())) {
  const { exports: hook, keep } = requireCompiled(
    join(import.meta.dirname, '..', 'hook.cjs'),
    join(dataFolder(), 'compiled'),
  )
  void (hook as typeof Hook).run(agent, Number(part ?? 1)).then(keep)
  // To take its heap apart, Node would keep the agent waiting for a millisecond or two.
  process.once('beforeExit', () => process.exit())
} else void import('./program.ts').then(({ main }) => main())
