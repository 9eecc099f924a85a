import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { contains } from '../core/discovery/places.ts'
import { projectPath } from '../core/globs.ts'
import { adoptionGuide } from '../core/guide/guide.ts'
import { printable } from '../core/text.ts'
import { print } from './output.ts'
import { openProject, type ProjectOptions } from './project.ts'
import { readNamed } from './read-file.ts'

export async function guide(given: string | undefined, options: ProjectOptions): Promise<void> {
  const { cwd, root } = (await openProject(options)).place
  const path = given === undefined ? undefined : resolve(cwd, given)
  // A file that cannot be read is refused before an agent sets to work on it.
  if (path) readNamed(path)
  if (path && !contains(realpathSync(root), realpathSync(path)))
    throw new Error(`${given} is outside the project. Copy it in, and name the copy.`)
  const file = path && printable(projectPath(path, root))
  await print([adoptionGuide({ file })])
}
