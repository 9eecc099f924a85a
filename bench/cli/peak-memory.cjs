process.on('exit', () => process.stderr.write(`peak ${process.resourceUsage().maxRSS / 1024}\n`))
