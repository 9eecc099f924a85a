// A project whose tests really run, with Node's own runner. They fail while src/sum.js is wrong.
const packageJson = {
  scripts: {
    test: 'node --test',
    lint: 'node --check src/sum.js',
    check: 'node --check src/sum.js',
    validate: 'npm run lint && npm test',
  },
}

export const RIGHT = 'module.exports = (a, b) => b + a\n'
export const WRONG = 'module.exports = (a, b) => a - b\n'

export const TESTED_PROJECT = {
  'package.json': JSON.stringify(packageJson),
  'src/sum.js': 'module.exports = (a, b) => a + b\n',
  'sum.test.js':
    "require('node:test')('adds', () => require('node:assert').equal(require('./src/sum')(1, 2), 3))\n",
}
