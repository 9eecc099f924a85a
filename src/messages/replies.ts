/** The replies to commands. */

export const REPLIES = {}
