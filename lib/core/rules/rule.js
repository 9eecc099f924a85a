export const RULE_EXTENSION = /\.mdc?$/i;
/** What a match leads to, from the mildest up. */
export const ACTIONS = ['remind', 'interrupt', 'ask', 'block'];
export const INTERRUPT_MODES = ['always', 'prose-only', 'tool-only', 'never'];
export const REPEAT_MODES = ['once', 'per-turn', 'after-gap', 'always'];
export const isStreamRule = (rule) => rule.kind === 'stream' && rule.stream !== undefined;
