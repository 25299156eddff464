package datadir

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"stagger/internal/datadir/backups"
	"stagger/internal/db"
)

// isBlank reports whether a server would start here as a new install.
func (f Folder) isBlank(ctx context.Context) (bool, error) {
	// SQLite must not see an empty file: it would delete the write-ahead log beside it, which may be all that is left.
	if !f.hasDatabase() {
		return true, nil
	}
	blank, err := db.IsBlank(ctx, f.database())
	if err != nil {
		return false, f.cannotUse(err)
	}
	return blank, nil
}

// refuseLostData fails if the database is blank although a backup holds campaigns. A server that started there
// would look like a new install, and its own backups would soon rotate the good ones away.
func (f Folder) refuseLostData(ctx context.Context) error {
	blank, err := f.isBlank(ctx)
	if err != nil || !blank {
		return err
	}
	latest, err := f.backups().LatestWithCampaigns(ctx)
	if err != nil {
		return f.cannotUse(err)
	}
	if latest == "" {
		return nil
	}
	return fmt.Errorf("the database in %s is missing or empty, "+
		"but its backups hold campaigns, so nothing was started\n"+
		"To go back to the latest backup:\n  %s\n"+
		"To begin again with no campaigns, and keep the backups in a folder of their own:\n  stagger start-afresh %s",
		f, f.RestoreCommand(latest), f.Flag())
}

// StartAfresh lets a server start as a new install in a folder that has lost its database. It moves the backups
// to where they are never rotated, and returns that folder.
func (f Folder) StartAfresh(ctx context.Context) (kept string, err error) {
	if _, err := os.Stat(f.backups().Folder()); err != nil {
		return "", fmt.Errorf("there are no backups in %s; name the server's folder with --data", f)
	}
	if err := db.RefuseNewer(f.database()); err != nil {
		return "", f.cannotUse(err)
	}
	lock, err := f.lock()
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Close()) }()

	blank, err := f.isBlank(ctx)
	if err != nil {
		return "", err
	}
	if !blank {
		return "", fmt.Errorf("the database in %s is not empty, so nothing was changed; "+
			"for a new install, start the server with another --data", f)
	}
	kept = f.path("backups-until-" + time.Now().UTC().Format(backups.Stamp))
	if err := os.Rename(f.backups().Folder(), kept); err != nil {
		return "", f.cannotWrite(err)
	}
	return kept, nil
}
