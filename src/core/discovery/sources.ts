import type { Dialect } from '../rules/rule.ts'

/** Where other tools keep their rules: below the project root, and below the home folder. */
export const OTHER_TOOLS: Record<Dialect, { project: string[]; global: string[] }> = {
  omp: { project: ['.omp/rules'], global: ['~/.omp/agent/rules'] },
  claude: { project: ['.claude/rules'], global: ['~/.claude/rules'] },
  cursor: { project: ['.cursor/rules'], global: [] },
  windsurf: { project: ['.windsurf/rules', '.agent/rules'], global: [] },
  copilot: { project: ['.github/instructions'], global: [] },
  cline: { project: ['.clinerules'], global: [] },
}

export const isDialect = (source: string): source is Dialect => Object.hasOwn(OTHER_TOOLS, source)
