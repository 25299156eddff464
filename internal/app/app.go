// Package app holds what every use case shares: transactions, errors, idempotency, and opening and storing fights.
// The use cases themselves are in the folders below it.
// Each is one transaction, and then a wake-up for the open streams.
package app

import (
	"context"
	"math/rand/v2"
	"time"

	"stagger/internal/datadir/backups"
	"stagger/internal/db"
	"stagger/internal/live"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

const usualPasswordCost = 12 // bcrypt's

// App is an open database, with the rule systems and the streams that go with it.
type App struct {
	Systems referee.Systems
	Live    *live.Hub

	// Tests replace these before the first use.
	Dice         rules.Dice
	Now          func() time.Time
	PasswordCost int

	db     *db.DB
	states stateCache
}

// New returns an App on an open database.
func New(database *db.DB, systems referee.Systems) *App {
	return &App{
		Systems: systems.Live(), Live: &live.Hub{},
		Dice: rand.IntN, Now: time.Now, PasswordCost: usualPasswordCost,
		db: database, states: newStateCache(),
	}
}

// Backups are those that are kept beside the database.
func (a *App) Backups() backups.Shelf { return backups.Of(a.db) }

// Damaged reports whether the database has failed its latest check.
func (a *App) Damaged() bool { return a.db.Damaged() }

// Healthy reports whether the database answers.
func (a *App) Healthy(ctx context.Context) error {
	return explain(a.db.Read(ctx, (*db.Tx).Ping))
}

// Tx is the transaction of one use case.
type Tx struct {
	DB  *db.Tx
	App *App

	writing     bool
	afterCommit []func()
}

// Read runs work against one snapshot of the database, and returns its result.
func Read[T any](ctx context.Context, a *App, work func(tx *Tx) (T, error)) (result T, err error) {
	err = a.db.Read(ctx, func(tx *db.Tx) error {
		result, err = work(&Tx{DB: tx, App: a})
		return err
	})
	return result, explain(err)
}

// ReadLong is Read for work that takes seconds, or that waits on a download. It holds up no page.
func (a *App) ReadLong(ctx context.Context, work func(tx *Tx) error) error {
	return explain(a.db.ReadLong(ctx, func(tx *db.Tx) error { return work(&Tx{DB: tx, App: a}) }))
}

// Stage stores an imported campaign a little at a time, where nobody sees it until it is published.
func (a *App) Stage(ctx context.Context, in *db.Import) (db.Staged, error) {
	staged, err := a.db.Stage(ctx, in)
	return staged, explain(err)
}

// WriteEach is for a long job of many small writes, each of which can stand by itself. It holds up no other change.
func (a *App) WriteEach(ctx context.Context, writes []func(tx *db.Tx) error) error {
	if len(writes) == 0 {
		return nil
	}
	return explain(a.db.WriteInBatches(ctx, func(tx *db.Tx) (bool, error) {
		write := writes[0]
		writes = writes[1:]
		return len(writes) > 0, write(tx)
	}))
}

// Write stores all of work or none of it. The server has one writer, so work must be quick.
func (a *App) Write(ctx context.Context, work func(tx *Tx) error) error {
	tx := &Tx{App: a, writing: true}
	err := a.db.Write(ctx, func(begun *db.Tx) error {
		tx.DB = begun
		return work(tx)
	})
	if err != nil {
		return explain(err)
	}
	for _, then := range tx.afterCommit {
		then()
	}
	return nil
}

// AfterCommit runs something once the transaction is stored, and never if it fails.
func (tx *Tx) AfterCommit(then func()) { tx.afterCommit = append(tx.afterCommit, then) }

// Wake tells a campaign's streams of the change, once it is stored.
func (tx *Tx) Wake(campaignID int64) {
	tx.AfterCommit(func() { tx.App.Live.Wake(campaignID) })
}
