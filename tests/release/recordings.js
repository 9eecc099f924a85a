import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { inRepo } from '../../scripts/toolchain/shell.js'

export const inRelease = (version, ...names) => inRepo('tests', 'release', version, ...names)

/** The versions that have been recorded. */
export const RELEASES = readdirSync(inRepo('tests', 'release')).filter((name) => /^\d+\.\d+\.\d+/.test(name))

export const readRecording = (version, name) => JSON.parse(readFileSync(inRelease(version, name), 'utf8'))

export const readLog = (version) => readFileSync(inRelease(version, 'session.jsonl'), 'utf8')

/** An early release has no recording of what it could not do yet. */
export const hasRecording = (version, name) => existsSync(inRelease(version, name))
