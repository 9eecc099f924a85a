import { squash } from '../near-miss.ts'

/** Each header key, with the other names that people and tools give it. */
const SPELLINGS = {
  name: [],
  description: [],
  enabled: [],
  alwaysApply: [],
  trigger: [],
  agents: [],
  globs: ['glob', 'paths', 'applyTo'],
  condition: ['ttsr_trigger'],
  astCondition: [],
  when: [],
  scope: [],
  interruptMode: [],
  repeatMode: ['repeat_policy'],
  repeatGap: ['gap_turns'],
  redact: [],
  examples: [],
} satisfies Record<string, string[]>

export type Key = keyof typeof SPELLINGS

const NAMED = Object.entries(SPELLINGS).flatMap(([key, others]) =>
  [key, ...others].map((name) => ({ name, key: key as Key })),
)
const KEYS = new Map(NAMED.map(({ name, key }) => [squash(name), key]))

export const keyFor = (written: string): Key | undefined => KEYS.get(squash(written))

export const KEY_NAMES = NAMED.map(({ name }) => name)
