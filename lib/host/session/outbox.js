import { appendMessage, isOurs, notice } from './messages.js';
export class Outbox {
    agent;
    messages = [];
    hasInherited = false;
    constructor(agent) {
        this.agent = agent;
    }
    /** A step that is offered these may still be cancelled, so each stays until the session holds it. */
    get waiting() {
        return this.messages;
    }
    post({ text, summary }) {
        this.messages.push(notice(this.agent, text, summary));
        if (this.agent.status === 'idle')
            this.flush();
    }
    /** Takes over, once, what was waiting in the session that this one was branched from. */
    async inherit(find) {
        if (this.hasInherited)
            return;
        this.hasInherited = true;
        const inherited = (await find()).filter(isOurs);
        this.messages.unshift(...inherited);
    }
    markDelivered(id) {
        this.messages = this.messages.filter((message) => message.id !== id);
    }
    /** Writes the messages into the session, where they outlast a restart. */
    flush() {
        const { agent } = this;
        // Later hosts refuse to open a log in which a message comes before the first step.
        const hasBegun = agent.session.requestHeader() !== undefined;
        if (this.messages.length === 0 || !hasBegun || agent.ctx.get('agents')?.get(agent.id) !== agent)
            return;
        for (const message of this.messages.splice(0))
            appendMessage(agent, message);
    }
}
