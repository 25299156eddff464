// Package app holds the use cases. Each is one transaction, and then a wake-up for the open streams.
package app

import (
	"context"
	"math/rand/v2"
	"time"

	"stagger/internal/db"
	"stagger/internal/live"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// App is the whole program, less its pages.
type App struct {
	Systems referee.Systems
	Live    *live.Hub

	// Tests replace these before the first use.
	Dice         rules.Dice
	Now          func() time.Time
	PasswordCost int

	db      *db.DB
	states  stateCache
	uploads uploadSlot
}

// New returns an App on an open database.
func New(database *db.DB, systems referee.Systems) *App {
	return &App{
		Systems: systems, Live: &live.Hub{}, Dice: rand.IntN, Now: time.Now, PasswordCost: passwordCost,
		db: database,
	}
}

// Healthy reports whether the database answers.
func (a *App) Healthy(ctx context.Context) error {
	return a.read(ctx, func(w *work) error { return w.Ping() })
}

// work is one transaction of a use case.
type work struct {
	*db.Tx
	app       *App
	writing   bool
	committed []func() // what must wait for the commit
}

func (a *App) read(ctx context.Context, do func(w *work) error) error {
	return explain(a.db.Read(ctx, func(tx *db.Tx) error { return do(&work{Tx: tx, app: a}) }))
}

func (a *App) write(ctx context.Context, do func(w *work) error) error {
	w := &work{app: a, writing: true}
	if err := a.db.Write(ctx, func(tx *db.Tx) error { w.Tx = tx; return do(w) }); err != nil {
		return explain(err)
	}
	for _, then := range w.committed {
		then()
	}
	return nil
}

// wake tells a campaign's streams of the change, once it is stored.
func (w *work) wake(campaignID int64) {
	w.committed = append(w.committed, func() { w.app.Live.Wake(campaignID) })
}
