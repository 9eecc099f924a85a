import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'rolldown'
import { inRepo } from './toolchain/shell.js'

/** Every package stays an import. */
export const FOR_NODE = {
  cwd: inRepo(),
  platform: 'node',
  external: (name, importer) => Boolean(importer) && /^[@a-z][\w@/.:-]*$/.test(name),
}

/** All that these files of src/ export. Node 20 cannot load TypeScript, and lib/ exports only what is public. */
export async function importSource(...files) {
  const dir = inRepo('.cache', 'source', String(process.pid))
  const input = Object.fromEntries(files.map((file, at) => [at, `src/${file}`]))
  await build({ ...FOR_NODE, input, output: { dir } })
  const modules = await Promise.all(files.map((_, at) => import(pathToFileURL(join(dir, `${at}.js`)))))
  rmSync(dir, { recursive: true })
  return Object.assign({}, ...modules)
}
