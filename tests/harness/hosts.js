// What the harness has to do differently for each real host.
import { ensureToolchain } from '../../scripts/toolchain/index.js'
import { WHEEL_PROGRAM } from '../../scripts/toolchain/wheel.js'

export const toolchain = ensureToolchain()

/**
 * `command` starts the host, and `codeMode` is its name for Code Mode, as a preset and in DSH_TOOLS_MODE.
 * `rows` keeps the addresses that no environment variable sets on loopback, at `url`.
 */
export const HOSTS = {
  npm: { name: 'npm', command: [toolchain.node, toolchain.dsh], codeMode: 'code', rows: () => [] },
  wheel: {
    name: 'wheel',
    command: [WHEEL_PROGRAM],
    codeMode: 'ptc',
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
