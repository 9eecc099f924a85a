ignoreScripts: true
