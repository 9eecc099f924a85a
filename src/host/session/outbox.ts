/**
 * Messages that wait for the next request. `agent.inject` is not used for them: it forces a request of its
 * own in a turn's last step, and a cancel drops it.
 */
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { appendMessage, isOurs, type Letter, notice } from './messages.ts'

export class Outbox {
  private readonly agent: Agent
  private messages: UserMessage[] = []
  private hasInherited = false

  constructor(agent: Agent) {
    this.agent = agent
  }

  /** A step that is offered these may still be cancelled, so each stays until the session holds it. */
  get waiting(): readonly UserMessage[] {
    return this.messages
  }

  post({ text, summary }: Letter): void {
    this.messages.push(notice(this.agent, text, summary))
    if (this.agent.status === 'idle') this.flush()
  }

  /** Takes over, once, what was waiting in the session that this one was branched from. */
  async inherit(find: () => Promise<UserMessage[]>): Promise<void> {
    if (this.hasInherited) return
    this.hasInherited = true
    const inherited = (await find()).filter(isOurs)
    this.messages.unshift(...inherited)
  }

  markDelivered(id: UserMessage['id']): void {
    this.messages = this.messages.filter((message) => message.id !== id)
  }

  /** Writes the messages into the session, where they outlast a restart. */
  flush(): void {
    const { agent } = this
    // Later hosts refuse to open a log in which a message comes before the first step.
    const hasBegun = agent.session.requestHeader() !== undefined
    if (this.messages.length === 0 || !hasBegun || agent.ctx.get('agents')?.get(agent.id) !== agent) return
    for (const message of this.messages.splice(0)) appendMessage(agent, message)
  }
}
