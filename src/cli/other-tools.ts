import { readdirSync } from 'node:fs'
import type { Snapshot } from '../core/discovery/load.ts'
import { expandHome } from '../core/discovery/places.ts'
import { OTHER_TOOLS, type ToolFolder } from '../core/discovery/sources.ts'
import type { Project } from './project.ts'

function holdsRules(path: string, { only }: ToolFolder): boolean {
  try {
    const names = readdirSync(path)
    return !only || names.some((name) => only.test(name))
  } catch {
    return false
  }
}

/** Each other tool that has rule folders which `sources` does not name. A global one starts with `~`. */
export function unreadFolders(
  { place, config, platform }: Project,
  { settings }: Snapshot,
): { tool: string; paths: string[] }[] {
  return Object.entries(OTHER_TOOLS).flatMap(([tool, { project, global }]) => {
    const unnamed = (folders: readonly ToolFolder[], sources: string[]) =>
      sources.includes(tool) ? [] : folders.filter(({ path }) => !sources.includes(path))
    // A project's settings cannot name a folder outside it.
    const paths = [
      ...unnamed(project, [...config.sources, ...settings.sources]).filter((folder) =>
        holdsRules(`${place.root}/${folder.path}`, folder),
      ),
      ...unnamed(global, config.sources).filter((folder) =>
        holdsRules(expandHome(folder.path, platform.home), folder),
      ),
    ].map(({ path }) => path)
    return paths.length > 0 ? [{ tool, paths }] : []
  })
}
