/** How to know the block that gives the model its rules. Sessions store these words, so they must not change. */
export const BLOCK_OPEN = '<system-reminder>\n'
export const REPLACES = ' They replace all earlier rules.'
export const WITHDRAWS = 'The rules in earlier messages no longer apply. None of them apply now.'

export const isBlock = (text: string): boolean =>
  text.startsWith(BLOCK_OPEN) && text.includes('<agent_rules>')

/** What a block does to the rules that the model had before. Only its first line is ours alone. */
export function effectOfBlock(block: string): 'gives' | 'replaces' | 'withdraws' {
  const intro = block.split('\n', 2)[1] ?? ''
  return intro === WITHDRAWS ? 'withdraws' : intro.endsWith(REPLACES) ? 'replaces' : 'gives'
}
