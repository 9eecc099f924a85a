export const ERROR_NODES = { rule: { kind: 'ERROR' } };
