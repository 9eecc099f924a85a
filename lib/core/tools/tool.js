export const stringOf = (value) => typeof value === 'string' ? value : undefined;
