package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"stagger/internal/scenario"
)

var replayCommand = command{
	name: "replay", operand: "FILE", summary: "play a scenario file and print its log",
	prepare: func(flags *flag.FlagSet) runner {
		asJSON := flags.Bool("json", false, "print each step's outcome and state as JSON")
		return func(_ context.Context, console console, path string) error { return replay(console, path, *asJSON) }
	},
}

func replay(console console, path string, asJSON bool) error {
	s, err := readScenario(path)
	if err != nil {
		return err
	}
	report, err := s.Replay()
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if asJSON {
		err = printJSON(console.out, report)
	} else {
		_, err = io.WriteString(console.out, report.Text(s.Title))
	}
	if failures := report.Failures(); err == nil && failures != nil {
		return exit{1, errors.New(path + ": " + strings.Join(failures, "\n  "))}
	}
	return err
}

// readFile reads one byte past the limit, so that the reader can tell that the file is too large.
func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, limit+1))
}

func readScenario(path string) (*scenario.Scenario, error) {
	data, err := readFile(path, scenario.MaxSize)
	if err != nil {
		return nil, err
	}
	s, err := scenario.Read(data, systems)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

func printJSON[T any](w io.Writer, data T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(data)
}
