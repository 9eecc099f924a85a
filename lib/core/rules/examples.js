import { SOURCES } from '../events/event.js';
const EXAMPLE_KEYS = ['text', 'path', 'tool', 'source', 'was'];
const textOf = (value) => (value.type === 'text' ? value.text : value.raw);
function readExample(value, mustFire, report) {
    const { line } = value;
    // An unquoted `x: any` is a mapping to YAML.
    if (value.type !== 'mapping' || !value.fields.some(({ key }) => EXAMPLE_KEYS.includes(key))) {
        return [{ mustFire, line, text: textOf(value) }];
    }
    const given = new Map(value.fields.map((field) => [field.key, textOf(field.value)]));
    const [text, path, tool, named, was] = EXAMPLE_KEYS.map((key) => given.get(key));
    const source = SOURCES.find((known) => known === named);
    if (text !== undefined &&
        named === source &&
        [...given.keys()].every((key) => EXAMPLE_KEYS.includes(key))) {
        return [{ mustFire, line, text, was, path, tool, source }];
    }
    report('error', line, `This example is ignored. It takes text, and may have was, path, tool and source (${SOURCES.join(', ')}).`);
    return [];
}
export function readExamples(header) {
    const refuse = (line) => {
        header.report('error', line, 'examples takes two lists, invalid and valid, so this is ignored.');
        return [];
    };
    return header.all('examples').flatMap((examples) => {
        if (examples.type !== 'mapping')
            return refuse(examples.line);
        return examples.fields.flatMap(({ key, line, value }) => {
            if (!/^(?:in)?valid$/i.test(key))
                return refuse(line);
            const items = value.type === 'list' ? value.items : value.raw === '' ? [] : [value];
            return items.flatMap((item) => readExample(item, /^in/i.test(key), header.report));
        });
    });
}
