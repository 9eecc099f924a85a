/** Finds a project's `.agents/rules.yml`. It is data only. */
import { join } from 'node:path'
import { message, WordedError, wordsOfError } from '../../messages/index.ts'
import { contains } from '../discovery/places.ts'
import { isUnlinked } from '../discovery/unlinked.ts'
import type { FileTree } from '../events/files.ts'
import { type Problem, reportTo } from '../problem.ts'
import { decodeRuleFile } from '../rules/decode.ts'
import { NO_SETTINGS, type Settings, SETTINGS_FILE } from './schema.ts'

const MAX_BYTES = 256 * 1024

export async function readSettings(
  port: FileTree,
  root: string,
  realRoot: string,
  problems: Problem[],
): Promise<Settings> {
  const [report, path] = [reportTo(problems, SETTINGS_FILE), join(root, SETTINGS_FILE)]
  try {
    const entry = await port.follow(path)
    if (!entry) {
      if (await port.inspect(path)) throw new WordedError(message('linkIsBroken'))
      if (await port.inspect(path.replace(/yml$/, 'yaml')))
        reportTo(problems, '.agents/rules.yaml')('error', 1, message('settingsMisnamed'))
      return NO_SETTINGS
    }
    // A problem quotes keys, so a link must not show us a file that is not meant for this.
    if (!contains(realRoot, entry.realPath) || !/\.ya?ml$/.test(entry.realPath))
      throw new WordedError(message('settingsLinkLeadsOut'))
    if (entry.type !== 'file' || (entry.size ?? 0) > MAX_BYTES)
      throw new WordedError(message('settingsTooLarge'))
    if (await isUnlinked(port, entry)) throw new WordedError(message('unlinkedFile'))
    // Most projects have no such file, and YAML's parser is slow to load.
    const { parseSettings } = await import('./parse.ts')
    return parseSettings(decodeRuleFile(await entry.read(MAX_BYTES), report) ?? '', report)
  } catch (error) {
    report('error', 1, message('skippedBecause', message('sentence', wordsOfError(error))))
    return NO_SETTINGS
  }
}
