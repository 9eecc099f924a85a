import { counted, printable } from '../../../core/text.js';
function healthLines({ shared }) {
    const all = Object.entries(shared.features.health());
    const width = Math.max(...all.map(([name]) => name.length));
    const ailing = all.filter(([, { status }]) => status !== 'healthy').map(([name]) => name);
    return {
        summary: ailing.length === 0
            ? 'Everything is healthy.'
            : printable(`${counted(ailing.length, 'part')} not healthy: ${ailing.join(', ')}.`),
        lines: all.map(([name, { status, detail }]) => printable(`  ${name.padEnd(width)}  ${status}${detail ? `: ${detail}` : ''}`)),
    };
}
/** `/rules doctor` */
export async function doctor(invocation) {
    const { summary, lines } = healthLines(invocation);
    return [summary, '', ...lines];
}
/** `/rules restart FEATURE` */
export async function restart(invocation) {
    await invocation.shared.features.restart(invocation.input);
    const { summary, lines } = healthLines(invocation);
    return [`Restarted ${invocation.input}. ${summary}`, '', ...lines];
}
