/**
 * Times a matcher that rescans its whole buffer for each piece. With `every` above 1, only each `every`-th
 * piece is timed and stands for its neighbours, which are fed together and not timed.
 * @param start compiles the rules, and returns the function that takes a piece
 */
export function timeRescan(start, pieces, every) {
  const began = performance.now()
  const push = start()
  if (every === 1) {
    for (const piece of pieces) if (push(piece).length > 0) throw new Error('A rule fired')
    return performance.now() - began
  }
  let total = performance.now() - began
  let fed = 0
  for (let sample = every >> 1; sample < pieces.length; sample += every) {
    push(pieces.slice(fed, sample).join(''))
    const before = performance.now()
    push(pieces[sample])
    total += (performance.now() - before) * every
    fed = sample + 1
  }
  return total
}
