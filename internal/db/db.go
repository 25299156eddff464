// Package db keeps campaigns in one SQLite file, in plain SQL.
package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// The errors that callers tell apart.
var (
	ErrNotFound = errors.New("not found")
	ErrFull     = errors.New("the disk is full or cannot be written")
	ErrLocked   = errors.New("another program has locked the database")
)

// How many connections read: for pages, and for long work such as an export.
const readers, longReaders = 4, 2

// DB is an open database: one connection that writes, and a few that read.
type DB struct {
	path                       string
	writer, reader, longReader *pool
	damaged                    atomic.Bool
}

func fileURL(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	file := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return file.String()
}

// durable puts a commit on the disk before it returns. On macOS only fullfsync gets it past the drive's own cache.
const durable = "&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=checkpoint_fullfsync(1)"

// DSN names a database file with the settings that every connection must have.
func DSN(path string) string {
	return fileURL(path) + "?_pragma=busy_timeout(2000)&_pragma=journal_mode(WAL)&_pragma=foreign_keys(1)" + durable
}

// Open opens or creates a database, and brings it up to date.
func Open(ctx context.Context, path string) (*DB, error) {
	d, err := OpenAsIs(path)
	if err != nil {
		return nil, err
	}
	if err := d.Migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), d.Close())
	}
	return d, nil
}

// OpenAsIs is Open without the migrations.
func OpenAsIs(path string) (*DB, error) {
	// A write transaction takes its lock at the start, where it can still wait for another program's.
	writer, err := sql.Open("sqlite", DSN(path)+"&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	writer.SetMaxOpenConns(1)
	reader, err := openReaders(path, readers, readers)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	longReader, err := openReaders(path, longReaders, 0)
	if err != nil {
		return nil, errors.Join(err, reader.Close(), writer.Close())
	}
	return &DB{path: path, writer: &pool{DB: writer}, reader: reader, longReader: longReader}, nil
}

func openReaders(path string, most, keptIdle int) (*pool, error) {
	connections, err := sql.Open("sqlite", DSN(path)+"&_pragma=query_only(1)")
	if err != nil {
		return nil, err
	}
	connections.SetMaxOpenConns(most)
	connections.SetMaxIdleConns(keptIdle)
	return &pool{DB: connections}, nil
}

// Path is the database's file.
func (d *DB) Path() string { return d.path }

// Close closes the database.
func (d *DB) Close() error {
	return errors.Join(d.longReader.Close(), d.reader.Close(), d.writer.Close())
}

// Read runs work against one consistent snapshot.
func (d *DB) Read(ctx context.Context, work func(tx *Tx) error) error {
	return d.noteDamage(explain(d.reader.transact(ctx, work)))
}

// ReadLong is Read on connections that no page needs, for work that takes seconds or waits on a download.
func (d *DB) ReadLong(ctx context.Context, work func(tx *Tx) error) error {
	return d.noteDamage(explain(d.longReader.transact(ctx, work)))
}

// Write stores all of work or none of it. Once begun, it is not stopped by a client that goes away.
func (d *DB) Write(ctx context.Context, work func(tx *Tx) error) error {
	return d.noteDamage(explain(d.writer.transact(context.WithoutCancel(ctx), work)))
}

// batchTime is about how long other changes wait for one part of a long job.
const batchTime = 30 * time.Millisecond

// WriteInBatches calls step until it has no more to do, or fails. Other changes get their turn between its steps,
// so a failure takes back only the latest few.
func (d *DB) WriteInBatches(ctx context.Context, step func(tx *Tx) (more bool, err error)) (err error) {
	for more := true; more && err == nil; {
		err = d.Write(ctx, func(tx *Tx) (err error) {
			for began := time.Now(); more && err == nil && time.Since(began) < batchTime; {
				more, err = step(tx)
			}
			return err
		})
	}
	return err
}

func explain(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xff {
		case codes.SQLITE_FULL, codes.SQLITE_IOERR, codes.SQLITE_READONLY:
			return fmt.Errorf("%w: %w", ErrFull, err)
		case codes.SQLITE_BUSY, codes.SQLITE_LOCKED:
			return fmt.Errorf("%w: %w", ErrLocked, err)
		case codes.SQLITE_CORRUPT:
			return fmt.Errorf("%w: %w", ErrDamaged, err)
		case codes.SQLITE_NOTADB:
			return ErrForeign
		}
	}
	return err
}

// Ping reports whether the database answers.
func (tx *Tx) Ping() error {
	_, err := one(tx, column[int], `SELECT count(*) FROM settings`)
	return err
}
