import { KINDS } from '../conditions/index.ts'
import { Keys } from '../header/header.ts'
import { LIMITS } from '../limits/index.ts'

/** Each header key, with the other names that people and tools give it. The conditions bring their own. */
export const KEYS = new Keys([
  ...['name', 'description', 'enabled', 'alwaysApply', 'trigger', 'agents'].map((key) => ({ key })),
  { key: 'globs', spellings: ['glob', 'paths', 'applyTo', 'fileMatchPattern'] },
  ...['inclusion', 'type'].map((key) => ({ key, isForeign: true })),
  ...KINDS.filter(({ key }) => key !== '').flatMap((kind) => [kind, ...(kind.companions ?? [])]),
  ...LIMITS,
  { key: 'scope' },
  // So short a key is one letter away from many of other tools', such as `id`. No typo is taken to mean it.
  { key: 'in', isForeign: true },
  { key: 'action' },
  { key: 'interruptMode' },
  { key: 'repeatMode', spellings: ['repeat_policy'] },
  { key: 'repeatGap', spellings: ['gap_turns'] },
  { key: 'redact' },
  { key: 'scan' },
  { key: 'enforces', nests: true },
  { key: 'examples', nests: true },
])
