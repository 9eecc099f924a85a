// Stand-ins for Git LFS and for git-crypt, run by git as `NAME clean` or `NAME smudge`.
const { createHash } = require('node:crypto')
const { mkdirSync, readFileSync, writeFileSync } = require('node:fs')
const { dirname } = require('node:path')

const HEADER = Buffer.from('\0CRYPT\0')
const scrambled = (bytes) => bytes.map((byte) => byte ^ 0x55)
const placeOf = (id) => `.git/lfs/objects/${id.slice(0, 2)}/${id.slice(2, 4)}/${id}`

const FILTERS = {
  'lfs clean'(bytes) {
    const id = createHash('sha256').update(bytes).digest('hex')
    mkdirSync(dirname(placeOf(id)), { recursive: true })
    writeFileSync(placeOf(id), bytes)
    return `version https://git-lfs.github.com/spec/v1\noid sha256:${id}\nsize ${bytes.length}\n`
  },
  'lfs smudge': (bytes) => {
    const id = /sha256:(\w+)/.exec(bytes)?.[1]
    return id ? readFileSync(placeOf(id)) : bytes
  },
  'crypt clean': (bytes) => Buffer.concat([HEADER, scrambled(bytes)]),
  'crypt smudge': (bytes) => scrambled(bytes.subarray(HEADER.length)),
}

process.stdout.write(FILTERS[process.argv.slice(2).join(' ')](readFileSync(0)))
