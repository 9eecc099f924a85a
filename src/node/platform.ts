import { homedir } from 'node:os'
import type { Platform } from '../core/platform.ts'
import { astParser } from './ast-grep.ts'
import { builtinRules } from './builtin-rules.ts'

export const nodePlatform = (): Platform => ({
  home: homedir(),
  defaultAgentsHome: process.env.DSH_AGENTS_HOME,
  parser: astParser,
  builtinRules,
})
