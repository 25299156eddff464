package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"

	"stagger/internal/app"
	"stagger/internal/app/account"
	"stagger/internal/datadir"
	"stagger/internal/db"
)

var (
	backupCommand        = command{name: "backup", operand: "FILE", summary: "copy all the data to a file, even during play", prepare: onData(backUp)}
	restoreCommand       = command{name: "restore", operand: "FILE", summary: "go back to a backup, with the server stopped", prepare: onData(restore)}
	resetPasswordCommand = command{name: "reset-password", summary: "clear the GM's password, and print a setup code", prepare: onData(resetPassword)}
)

func dataFlag(flags *flag.FlagSet, path *string) {
	flags.StringVar(path, "data", cmp.Or(os.Getenv("STAGGER_DATA"), "data"), "the `FOLDER` that holds everything; also STAGGER_DATA")
}

// onData prepares a command that works on the data folder and then says what it did.
func onData(job func(ctx context.Context, data datadir.Folder, file string) (report string, err error)) func(*flag.FlagSet) runner {
	return func(flags *flag.FlagSet) runner {
		var path string
		dataFlag(flags, &path)
		return func(ctx context.Context, console console, file string) error {
			ctx, stop := untilSignal(ctx)
			defer stop()
			report, err := job(ctx, datadir.Folder(path), file)
			if err == nil {
				_, err = fmt.Fprintln(console.out, report)
			}
			return err
		}
	}
}

func backUp(ctx context.Context, data datadir.Folder, file string) (string, error) {
	return fmt.Sprintf("Backed up %s to %s", data, file), data.Backup(ctx, file)
}

func restore(ctx context.Context, data datadir.Folder, file string) (string, error) {
	kept, err := data.Restore(ctx, file)
	report := fmt.Sprintf("Restored %s from %s\n", data, file)
	if kept != "" {
		report += fmt.Sprintf("The data that was there is kept in %s\n", kept)
	}
	return report + "Every session has ended, and the password is the one from when the backup was made.\n" +
		"Warning: players' links that were revoked or replaced since the backup work again. Check each campaign's Players page.", err
}

func resetPassword(ctx context.Context, data datadir.Folder, _ string) (string, error) {
	var code string
	err := data.Visit(ctx, func(database *db.DB) (err error) {
		code, err = account.ResetPassword(ctx, app.New(database, systems))
		return err
	})
	return "The password is cleared, and every session has ended. Open Stagger in a browser to set a new one.\n" +
		"  Setup code: " + code + " (it works once)", err
}
