import { createReadStream, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

const [folder] = process.argv.slice(2)
for (const name of readdirSync(folder))
  for await (const line of createInterface({ input: createReadStream(join(folder, name)) })) JSON.parse(line)
