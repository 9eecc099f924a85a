// `npm run bench [-- NAME…] [--with-omp]`
import { cpus } from 'node:os'
import { installPeer } from './peer.js'

const BENCHMARKS = [
  'loading',
  'matching',
  'changes',
  'afterwards',
  'packages',
  'streaming',
  'cli',
  'native',
  'hook',
  'replay',
  'commits',
  'results',
]

if (process.argv.includes('--with-omp')) installPeer()
const asked = process.argv.slice(2).filter((arg) => arg !== '--with-omp')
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
