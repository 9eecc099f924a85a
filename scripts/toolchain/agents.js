// Claude Code, Codex and Gemini CLI. Together they take most of a gigabyte, so only the full suite fetches them.
import { ensureInstalled, isInstalled } from './index.js'
import { inRepo } from './shell.js'

const FOLDER = inRepo('tests', 'agents')

export const hasAgents = () => isInstalled(FOLDER)

/** Installs the pinned agents unless they are there. Throws, with the reason, if it cannot. */
export const ensureAgents = () => ensureInstalled(FOLDER, 'Claude Code, Codex and Gemini CLI')
