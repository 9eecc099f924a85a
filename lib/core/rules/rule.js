export const RULE_EXTENSION = /\.mdc?$/i;
export const INTERRUPT_MODES = ['always', 'prose-only', 'tool-only', 'never'];
export const REPEAT_MODES = ['once', 'per-turn', 'after-gap', 'always'];
export const isStreamRule = (rule) => rule.kind === 'stream' && rule.stream !== undefined;
