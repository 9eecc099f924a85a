// A model's replies, in terms that every agent has. Each agent's file turns them into calls of its own tools.
// A script is a list of replies, or of functions from the request to a reply. Past its end the model says "Done.".

const step = (kind, ...args) => ({ steps: [{ kind, args }] })

export const say = (text) => ({ text, steps: [] })
export const write = (path, content) => step('write', path, content)
export const edit = (path, oldText, newText) => step('edit', path, oldText, newText)
export const read = (path) => step('read', path)
export const run = (command) => step('run', command)
/** A call of any tool, by the agent's own name for the tool. */
export const call = (name, input) => step('call', name, input)
/** Starts a subagent that follows `script`. The parent's next reply comes once the subagent has ended. */
export const subagent = (script) => ({ ...step('subagent'), subScript: script })

/** Several replies as one. */
export const together = (...replies) =>
  Object.assign({}, ...replies, { steps: replies.flatMap(({ steps }) => steps) })

/** The reply reports that its request took this many tokens. */
export const withTokens = (tokens, reply) => ({ ...reply, tokens })

/** The reply reports a full context, so the agent compacts the conversation before its next request. */
export const thenCompact = (reply) => withTokens(990_000, reply)

export const SUBAGENT_TASK = 'Do the delegated part.'
export const SUMMARY = 'A summary of the work so far.'

export const replyTo = async (request, planned = say('Done.')) =>
  typeof planned === 'function' ? planned(request) : planned

/** A reply's calls as `{ name, input }`, given an agent's function for each kind of step. */
export const callsOf = ({ steps }, tools) =>
  steps.flatMap(({ kind, args }) =>
    kind === 'call' ? { name: args[0], input: args[1] } : tools[kind](...args),
  )
