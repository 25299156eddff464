package main

import "flag"

var serveCommand = command{name: "serve", summary: "run the server (the default)", prepare: func(*flag.FlagSet) runner { return nil }}
