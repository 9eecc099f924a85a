/**
 * Each agent's frozen rules; `null` where they could not be read. A fork or a resumed session is a new
 * agent, so it reads afresh, and a disposed one takes its entry with it.
 */
export class Sessions extends WeakMap {
}
