export function reportTo(problems, path) {
    return (severity, line, message) => void problems.push({ severity, path, line, message });
}
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));
