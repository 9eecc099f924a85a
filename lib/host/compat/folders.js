/** Where the session began. Its rules and its project root are found from here, wherever it goes later. */
export const startFolderOf = (agent) => agent.session.header.cwd ?? process.cwd();
/** The folder that a call's relative path is taken from, now. */
export function cwdOf(agent) {
    const workingDirectory = agent.ctx.get('workingDirectory');
    return workingDirectory?.get(agent.session) ?? startFolderOf(agent);
}
