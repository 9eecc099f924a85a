/** How a session's rules stand: the status, its panel, and the commands that change it. */

export const STATUS = {}
