import { asArguments, stringOf } from '../../core/tools/tool.js';
import { textOf } from '../session/messages.js';
/** A command that was started in the background, or moved there when it ran out of time, has one. */
export const jobIdOf = (result) => stringOf(asArguments(result?.value).jobId);
function watchJob(ctx, agent, jobId) {
    let known = 'running';
    return () => {
        if (known !== 'running')
            return known;
        const jobs = ctx.get('jobs');
        const job = [agent, agent.id].flatMap((owner) => jobs?.list(owner) ?? []).find(({ id }) => id === jobId);
        if (job?.status === 'running' || job?.status === 'stopping')
            return known;
        // A job is forgotten with the subagent that started it, and then gets the benefit of the doubt.
        return (known =
            !job || (job.status === 'completed' && !/exit code: -?[1-9]/.test(job.detail ?? ''))
                ? 'passed'
                : 'failed');
    };
}
/** Nothing if the call did not run. */
export function outcomeOf(ctx, agent, result) {
    if (!result || result.isError)
        return undefined;
    const jobId = jobIdOf(result);
    if (jobId !== undefined)
        return watchJob(ctx, agent, jobId);
    const value = asArguments(result.value);
    // The minimal preset's shell gives only text.
    const hasPassed = 'exitCode' in value
        ? value.exitCode === 0
        : !/\[exit code: -?[1-9]\d*\]\s*$|timed out/.test(textOf(result).slice(-200));
    return () => (hasPassed ? 'passed' : 'failed');
}
