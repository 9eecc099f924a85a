var __rewriteRelativeImportExtension = (this && this.__rewriteRelativeImportExtension) || function (path, preserveJsx, extraExtensions, ignoreCase) {
    if (typeof path === "string" && /^\.\.?\//.test(path)) {
        if (extraExtensions) {
            for (var extension in extraExtensions) {
                var suffix = path.slice(-extension.length);
                if (suffix === extension || ignoreCase && suffix.toLowerCase() === extension.toLowerCase()) {
                    var output = extraExtensions[extension];
                    return output === extension ? path : path.slice(0, -extension.length) + output;
                }
            }
        }
        return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i, function (m, tsx, d, ext, cm) {
            return tsx ? preserveJsx ? ".jsx" : ".js" : d && (!ext || !cm) ? m : (d + ext + "." + cm.toLowerCase() + "js");
        });
    }
    return path;
};
import { randomUUID } from 'node:crypto';
import { isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { HOOK_METHODS } from '../../../core/config.js';
import { Overdue, withDeadline } from '../../../core/deadline.js';
import { agentsHomeOf, expandHome, isUserPath } from '../../../core/discovery/places.js';
import { reasonOf } from '../../../core/problem.js';
import { wrap } from '../../../core/render/frames.js';
import { warn } from '../../log.js';
import { textOf } from '../../session/messages.js';
function modulePath({ module }, { config, platform }) {
    if (isUserPath(module))
        return expandHome(module, platform.home);
    const fromEnvironment = config.agentsHome === undefined ? platform.defaultAgentsHome : undefined;
    // A relative one would lead into whichever project dsh was started in.
    if (fromEnvironment && !isAbsolute(fromEnvironment) && !isUserPath(fromEnvironment))
        throw new Error('DSH_AGENTS_HOME is a relative path');
    return join(agentsHomeOf(config, platform), module);
}
/** One configured hook. Whatever its code does, a call never rejects and never takes longer than the deadline. */
export class HookRunner {
    config;
    shared;
    /** Absent if it failed to load, or has hung: waiting for it again would stall every step. */
    hook;
    loaded;
    constructor(config, shared) {
        this.config = config;
        this.shared = shared;
        shared.parts.set(`hook:${config.name}`, { status: 'healthy' });
    }
    async load() {
        await this.guarded('loading', async () => {
            // The query makes a restart read the file again.
            const module = (await import(__rewriteRelativeImportExtension(`${pathToFileURL(modulePath(this.config, this.shared))}?${randomUUID()}`)));
            const hook = module.default;
            if (typeof hook !== 'object' || hook === null)
                throw new TypeError('its default export is not an object');
            await hook.onLoad?.(this.context());
            this.hook = this.loaded = hook;
            const missing = this.config.events
                .map((event) => HOOK_METHODS[event])
                .filter((method) => typeof hook[method] !== 'function');
            if (missing.length > 0)
                throw new TypeError(`it has no ${missing.join(' or ')}`);
        });
    }
    async dispose() {
        this.hook = undefined;
        await this.guarded('onDispose', () => this.loaded?.onDispose?.(this.context()));
    }
    /** Whether the call ended well. */
    async call(event, agent, invoke, signal) {
        const { hook } = this;
        return (hook !== undefined && this.guarded(HOOK_METHODS[event], () => invoke(hook, this.context(agent)), signal));
    }
    async guarded(task, work, signal) {
        try {
            await withDeadline(work, signal);
            return true;
        }
        catch (error) {
            if (signal?.aborted)
                return false;
            const hung = error instanceof Overdue;
            if (hung)
                this.hook = undefined;
            const detail = `${task} failed: ${reasonOf(error)}${hung ? ', so it is off until /rules restart hooks' : ''}`;
            const key = `hook:${this.config.name}`;
            if (this.shared.parts.get(key)?.detail !== detail)
                warn(`the hook ${this.config.name} is degraded: ${detail}`);
            this.shared.parts.set(key, { status: 'degraded', detail });
            return false;
        }
    }
    context(agent) {
        const { name, config } = this.config;
        const logger = (level) => (...parts) => warn(`[${name}] ${level}: ${format(...parts)}`);
        return {
            hookName: name,
            config,
            sessionID: agent?.id,
            agent,
            log: { info: logger('info'), warn: logger('warn'), error: logger('error') },
            inject: (text) => {
                if (!agent)
                    return logger('warn')('inject() does nothing outside a session');
                const framed = wrap('system-reminder', 'reason="hook"', String(text), this.shared.config.maxBytes);
                this.shared.sessions
                    .of(agent)
                    .outbox.post({ text: framed, summary: `Hook ${name}: ${String(text).replace(/\s+/g, ' ')}` });
            },
            lastAssistantText: () => agent?.session
                .deriveMessages()
                .filter(({ role }) => role === 'assistant')
                .map(textOf)
                .findLast(Boolean) ?? '',
        };
    }
}
