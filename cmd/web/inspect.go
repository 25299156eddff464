package main

import (
	"context"
	"flag"
	"fmt"
	"strings"

	"stagger/internal/importer"
	"stagger/internal/rules"
)

var inspectCommand = command{
	name: "inspect", operand: "FILE", summary: "read a roster file as the import page would, and print its sheets",
	prepare: func(flags *flag.FlagSet) runner {
		system := flags.String("system", "", "the rule system's `ID`: "+strings.Join(systems.IDs(), ", "))
		return func(_ context.Context, console console, path string) error { return inspect(console, *system, path) }
	},
}

func inspect(console console, systemID, path string) error {
	system := systems.Find(rules.Fold(systemID))
	if system == nil {
		return fmt.Errorf("--system is %q; use one of %s", systemID, strings.Join(systems.IDs(), ", "))
	}
	data, err := readFile(path, int64(importer.MaxSize(system)))
	if err != nil {
		return err
	}
	reading, err := importer.Read(system, path, data)
	sheets, warnings := importer.Combatants(system, reading)
	for _, warning := range warnings {
		_, _ = fmt.Fprintln(console.err, "warning:", warning)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return printJSON(console.out, struct {
		Combatants []rules.Values `json:"combatants"`
	}{sheets})
}
