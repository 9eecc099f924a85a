// As published, the wheel's web page does not load: its workspace controller imports a package that the wheel
// holds only inside another one. This points that import at the wheel's own copy, and changes nothing else.
const { registerHooks } = require('node:module')

const PACKAGE = '@deepseek-ai/dsh-host-directory-picker'
const IMPORTER = /@deepseek-ai\/dsh-web-app\/node_modules\/@deepseek-ai\/dsh-api-workspace-controller\/.*/

// Programs that the host starts inherit NODE_OPTIONS, and may run on a Node that has no such hooks.
registerHooks?.({
  resolve(specifier, context, next) {
    if (specifier !== PACKAGE || !IMPORTER.test(context.parentURL)) return next(specifier, context)
    const url = context.parentURL.replace(IMPORTER, `${PACKAGE}-browse/node_modules/${PACKAGE}/lib/index.js`)
    return { url, format: 'module', shortCircuit: true }
  },
})
