export const isMatch = (result) => !('failure' in result);
