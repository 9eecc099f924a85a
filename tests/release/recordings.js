import { readdirSync, readFileSync } from 'node:fs'
import { inRepo } from '../../scripts/toolchain/shell.js'

export const inRelease = (version, ...names) => inRepo('tests', 'release', version, ...names)

/** The versions that have been recorded. */
export const RELEASES = readdirSync(inRepo('tests', 'release')).filter((name) => /^\d+\.\d+\.\d+/.test(name))

export const readRecording = (version, name) => JSON.parse(readFileSync(inRelease(version, name), 'utf8'))
