// `npm run bench [-- NAME…]`
import { cpus } from 'node:os'

const BENCHMARKS = ['loading']

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !BENCHMARKS.includes(name))
if (unknown) {
  console.error(`No benchmark is named ${unknown}. There are: ${BENCHMARKS.join(', ')}.`)
  process.exit(2)
}

console.log(`${cpus().length} × ${cpus()[0].model}, ${process.platform}, Node ${process.versions.node}`)
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  console.log(`\n${name}`)
  await (await import(`./${name}.js`)).default()
}
