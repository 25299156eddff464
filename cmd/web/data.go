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
	backupCommand = command{
		name: "backup", operand: "FILE", summary: "copy all the data to a file, even during play",
		prepare: onData(backUp),
	}
	restoreCommand = command{
		name: "restore", operand: "FILE", summary: "go back to a backup, with the server stopped",
		prepare: onData(restore),
	}
	startAfreshCommand = command{
		name: "start-afresh", summary: "set the backups aside, to begin again after losing the database",
		prepare: onData(startAfresh),
	}
	resetPasswordCommand = command{
		name: "reset-password", summary: "clear the GM's password, and print a setup code",
		prepare: onData(resetPassword),
	}
)

func dataFlag(flags *flag.FlagSet, path *string) {
	usual := cmp.Or(os.Getenv("STAGGER_DATA"), "data")
	flags.StringVar(path, "data", usual, "the `FOLDER` that holds everything; also STAGGER_DATA")
}

// A dataJob works on the data folder, and returns what to tell the user if that went well.
type dataJob func(ctx context.Context, data datadir.Folder, file string) (report string, err error)

func onData(job dataJob) func(*flag.FlagSet) runner {
	return func(flags *flag.FlagSet) runner {
		var path string
		dataFlag(flags, &path)
		return func(ctx context.Context, console console, file string) error {
			ctx, stop := untilSignal(ctx)
			defer stop()
			data, err := datadir.At(path)
			if err != nil {
				return err
			}
			report, err := job(ctx, data, file)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(console.out, report)
			return err
		}
	}
}

func backUp(ctx context.Context, data datadir.Folder, file string) (string, error) {
	damaged, err := data.Backup(ctx, file)
	report := fmt.Sprintf("Backed up %s to %s", data, file)
	if damaged {
		report += "\nWarning: the database is damaged. This backup has what could be read, so keep the earlier ones."
	}
	return report, err
}

func restore(ctx context.Context, data datadir.Folder, file string) (string, error) {
	restored, err := data.Restore(ctx, file)
	report := fmt.Sprintf("Restored %s from %s\n", data, file)
	if restored.NewFolder {
		report += "Warning: that is a new data folder, which no server has used. " +
			"If your server's data is elsewhere, it is unchanged: run restore again with that folder as --data.\n" +
			"To serve this one, run: stagger " + data.Flag() + "\n"
	}
	if restored.Kept != "" {
		report += fmt.Sprintf("The data that was there is kept in %s\n", restored.Kept)
	}
	report += "Every session has ended, and the password is the one from when the backup was made.\n" +
		"Warning: players' links that were revoked or replaced since the backup work again. " +
		"Check each campaign's Players page."
	return report, err
}

func startAfresh(ctx context.Context, data datadir.Folder, _ string) (string, error) {
	kept, err := data.StartAfresh(ctx)
	return fmt.Sprintf("The backups are kept in %s\nThe server will now start in %s as a new install.", kept, data), err
}

func resetPassword(ctx context.Context, data datadir.Folder, _ string) (string, error) {
	var code string
	err := data.WithDatabase(ctx, func(database *db.DB) (err error) {
		code, err = account.ResetPassword(ctx, app.New(database, systems))
		return err
	})
	return "The password is cleared, and every session has ended. Open Stagger in a browser to set a new one.\n" +
		"  Setup code: " + code + " (it works once)", err
}
