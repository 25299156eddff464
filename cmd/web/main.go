// Command web is Stagger: the server, and the subcommands that work on files.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
)

// version is set by the release build.
var version string

// A command is one subcommand. Its flags are declared by prepare, which returns what then runs.
type command struct {
	name, operand, summary string
	prepare                func(flags *flag.FlagSet) runner
}

type runner func(ctx context.Context, console console, operand string) error

type console struct{ out, err io.Writer }

// commands lists the subcommands. The first is what runs when none is named.
var commands = []command{
	serveCommand, backupCommand, restoreCommand, startAfreshCommand, resetPasswordCommand, healthCommand,
	replayCommand, oddsCommand, forecastCommand, inspectCommand,
}

// An exit is an error with a status other than 2, which is for anything that could not be done at all.
type exit struct {
	status int
	error
}

func main() {
	os.Exit(run(context.Background(), console{os.Stdout, os.Stderr}, os.Args[1:]))
}

// untilSignal is for a command that must tidy up after Ctrl-C or SIGTERM. Any other is simply ended by them.
func untilSignal(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}

func run(ctx context.Context, console console, args []string) int {
	err := dispatch(ctx, console, args)
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(console.err, "stagger:", err)
	if exit, ok := errors.AsType[exit](err); ok {
		return exit.status
	}
	return 2
}

func dispatch(ctx context.Context, console console, args []string) error {
	chosen := commands[0]
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		i := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
		if i < 0 {
			return fmt.Errorf("there is no command %q; see --help", args[0])
		}
		chosen, args = commands[i], args[1:]
	}
	flags := flag.NewFlagSet(chosen.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	wantsVersion := flags.Bool("version", false, "print the version")
	runChosen := chosen.prepare(flags)

	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		_, err = io.WriteString(console.out, usage(chosen, flags))
		return err
	case err != nil:
		return fmt.Errorf("%w; see --help", err)
	case *wantsVersion:
		_, err = fmt.Fprintln(console.out, "stagger", release())
		return err
	case chosen.operand == "" && flags.NArg() > 0:
		return fmt.Errorf("%s does not take %q; a command comes before its flags", chosen.name, flags.Arg(0))
	case chosen.operand != "" && flags.NArg() != 1:
		return fmt.Errorf("usage: stagger %s [flags] %s, with the flags first", chosen.name, chosen.operand)
	}
	return runChosen(ctx, console, flags.Arg(0))
}

func usage(chosen command, flags *flag.FlagSet) string {
	var b strings.Builder
	b.WriteString("Stagger runs tabletop fights.\n\nUsage: stagger [command] [flags] [file]\n\nCommands:\n")
	for _, c := range commands {
		fmt.Fprintf(&b, "  %-20s %s\n", c.name+" "+c.operand, c.summary)
	}
	fmt.Fprintf(&b, "\nFlags of %s:\n", chosen.name)
	flags.VisitAll(func(f *flag.Flag) {
		value, text := flag.UnquoteUsage(f)
		if value != "" && f.DefValue != "" {
			text += " (default " + f.DefValue + ")"
		}
		fmt.Fprintf(&b, "  --%-22s %s\n", f.Name+" "+value, text)
	})
	return b.String()
}

func release() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}
