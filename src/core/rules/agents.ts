import { message } from '../../messages/index.ts'
import { Globs } from '../globs.ts'
import type { Header } from '../header/header.ts'
import type { Rule } from './rule.ts'

export const isProductName = (name: string): boolean =>
  /^(?:all|claude(?:-?code)?|cursor|copilot|codex|windsurf|cline|gemini|subagents?)$/.test(name)

export const matchesAnyOf = (glob: string, names: string[]): boolean =>
  names.some((name) => new Globs().cover([glob], name.toLowerCase()))

/** The preset for Code Mode, under the name that each host has for it. */
const CODE_MODE = ['code', 'ptc']

export function readAgents(header: Header): string[] {
  return header.words('agents').map(({ text, line }) => {
    const name = text.toLowerCase()
    if (isProductName(name)) {
      header.report('warning', line, message('takenForPreset', text))
    }
    return name
  })
}

/** `names` are `main` or `sub`, and the agent's preset if it has one. */
export function isForAgent({ agents }: Rule, names: string[]): boolean {
  if (agents.length === 0) return true
  const globs = new Globs()
  const lower = names
    .map((name) => name.toLowerCase())
    .flatMap((name) => (CODE_MODE.includes(name) ? CODE_MODE : name))
  const exclusions = agents.filter((glob) => glob.startsWith('!'))
  return (
    lower.every((name) => globs.cover(exclusions, name)) && lower.some((name) => globs.cover(agents, name))
  )
}
