/** What we put in place of the host's own rows and prompts. */

export const HOST_ROWS = {}
