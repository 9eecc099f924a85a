import { join } from 'node:path'
import { readOnlyTool } from './any-tool.ts'
import { reading, stringOf, type Tool } from './tool.ts'

/** The folders of a project in which the agents keep skills. */
const HOMES = ['.agents', '.dsh', '.claude', '.codex', '.gemini']

/** To load a skill of the project's is to read its file. */
export const skill: Tool = {
  ...readOnlyTool(/^skill$/),
  async *effects(args, workspace) {
    const name = stringOf(args.name ?? args.skill)?.replace(/^\//, '') ?? ''
    for (const home of /^[\w-]+$/.test(name) ? HOMES : []) {
      const path = join(workspace.root, home, 'skills', name, 'SKILL.md')
      if ((await workspace.presenceOf(path))?.exists) yield reading(path, false)
    }
  },
  sample: (name) => ({ name }),
}
