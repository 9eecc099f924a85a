function textOf({ text, interpolate, retire }, { variables }) {
    if (retire)
        return '';
    if (interpolate === false)
        return text;
    return text.replace(/\{\{(\w+)\}\}/g, (whole, name) => variables[name] ?? whole);
}
/** The prompt as the model would read it: one text for each section that says something. */
export const promptTexts = (assembly) => assembly.sections.map((section) => textOf(section, assembly)).filter(Boolean);
/**
 * Makes the prompt read as `texts`. From the first difference on, sections are emptied, and the rest of
 * `texts` goes into one last section, `name`, by way of `variable`.
 *
 * Later hosts keep a section in force until it is sent again with other text. So none is ever left out,
 * and the last one is there even when it is empty.
 */
export function withPromptTexts(assembly, texts, { name, variable }) {
    const rest = texts.filter(Boolean);
    let differs = false;
    const sections = assembly.sections.map((section) => {
        const text = textOf(section, assembly);
        if (text === '')
            return section;
        differs ||= text !== rest[0];
        if (differs)
            return { ...section, text: '' };
        rest.shift();
        return section;
    });
    const orders = sections.flatMap(({ order }) => order ?? []);
    // As a variable's value, `{{ }}` in the texts stays text.
    sections.push({ name, text: `{{${variable}}}`, order: Math.max(0, ...orders) + 1 });
    return { ...assembly, sections, variables: { ...assembly.variables, [variable]: rest.join('\n\n') } };
}
