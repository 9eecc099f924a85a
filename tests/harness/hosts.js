// What the harness has to do differently for each real host.
import { fileURLToPath } from 'node:url'
import { ensureToolchain } from '../../scripts/toolchain/index.js'
import { WHEEL_PROGRAM } from '../../scripts/toolchain/wheel.js'

export const toolchain = ensureToolchain()

const WEB_PRELOAD = fileURLToPath(new URL('wheel-web-preload.cjs', import.meta.url))

/**
 * `command` starts the host, and `codeMode` is its name for Code Mode, as a preset and in DSH_TOOLS_MODE.
 * `rows` keeps the addresses that no environment variable sets on loopback, at `url`.
 * `showsNotices` says whether its own chat has a row for each message of a plugin.
 * `webEnv` is what its web app needs in order to load.
 */
export const HOSTS = {
  npm: {
    name: 'npm',
    command: [toolchain.node, toolchain.dsh],
    codeMode: 'code',
    resumesOlderLogs: true,
    showsNotices: true,
    pageOutlastsRestart: true,
    rows: () => [],
  },
  wheel: {
    name: 'wheel',
    command: [WHEEL_PROGRAM],
    codeMode: 'ptc',
    // It converts an older log as it reads it, but lacks a file that it needs in order to write the result back.
    resumesOlderLogs: false,
    showsNotices: false,
    // With or without our plugin, a page that is open while this host restarts goes blank.
    pageOutlastsRestart: false,
    webEnv: { NODE_OPTIONS: `--require ${JSON.stringify(WEB_PRELOAD)}` },
    rows: (url, profile) => [
      { id: 'web-deepseek-api', config: { baseURL: url } },
      {
        id: 'deepseek-account',
        config: { platformOrigin: url, inferenceOrigin: url, allowLoopbackHttp: true },
      },
      // This page pings public package registries.
      ...(profile === 'web' ? [{ id: 'ui-plugin-manager', disabled: true }] : []),
    ],
  },
}
