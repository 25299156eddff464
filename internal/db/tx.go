package db

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"sync"
)

// A pool is some connections, with the statements that have been prepared for them. Preparing a
// statement costs more than running most of ours.
type pool struct {
	*sql.DB
	prepared sync.Map // *sql.Stmt, by its text
	packer   packer   // the writer's, which has one transaction at a time
}

// Tx is one transaction.
type Tx struct {
	ctx  context.Context
	tx   *sql.Tx
	pool *pool
	used map[string]*sql.Stmt
}

func (p *pool) transact(ctx context.Context, work func(tx *Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// Watching a context costs the driver a goroutine for each statement, so they are checked between statements instead.
	begun, err := p.BeginTx(context.WithoutCancel(ctx), nil)
	if err != nil {
		return err
	}
	tx := &Tx{ctx: ctx, tx: begun, pool: p, used: map[string]*sql.Stmt{}}
	defer p.prepare(tx)
	defer func() { _ = begun.Rollback() }() // does nothing after a commit
	if err := work(tx); err != nil {
		return err
	}
	return begun.Commit()
}

// prepare keeps a transaction's new statements.
// That needs a free connection, so it waits until the transaction is over.
func (p *pool) prepare(tx *Tx) {
	for query := range tx.used {
		if _, known := p.prepared.Load(query); known {
			continue
		}
		if statement, err := p.Prepare(query); err == nil {
			if _, known := p.prepared.LoadOrStore(query, statement); known {
				_ = statement.Close()
			}
		}
	}
}

// statement returns a query ready to run in this transaction, which closes it.
func (tx *Tx) statement(query string) (statement *sql.Stmt, err error) {
	if err := tx.ctx.Err(); err != nil {
		return nil, err
	}
	if statement := tx.used[query]; statement != nil {
		return statement, nil
	}
	if kept, ok := tx.pool.prepared.Load(query); ok {
		statement = tx.tx.Stmt(kept.(*sql.Stmt))
	} else if statement, err = tx.tx.Prepare(query); err != nil {
		return nil, err
	}
	tx.used[query] = statement
	return statement, nil
}

// run leaves a statement without arguments unprepared, since it may be a whole migration.
func (tx *Tx) run(query string, args []any) (sql.Result, error) {
	if len(args) == 0 {
		return tx.tx.ExecContext(tx.ctx, query)
	}
	statement, err := tx.statement(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

func (tx *Tx) query(query string, args []any) (*sql.Rows, error) {
	if len(args) == 0 {
		return tx.tx.QueryContext(tx.ctx, query)
	}
	statement, err := tx.statement(query)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.run(query, args)
	return err
}

func (tx *Tx) insert(query string, args ...any) (int64, error) {
	result, err := tx.run(query, args)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

// A scanner lists where each column of a row goes.
type scanner[T any] func(row *T) []any

func column[T any](value *T) []any { return []any{value} }

func one[T any](tx *Tx, columns scanner[T], query string, args ...any) (T, error) {
	rows, err := all(tx, columns, query, args...)
	if err != nil || len(rows) == 0 {
		var none T
		return none, cmp.Or(err, ErrNotFound)
	}
	return rows[0], nil
}

func all[T any](tx *Tx, columns scanner[T], query string, args ...any) (found []T, err error) {
	keep := func(row *T) error {
		found = append(found, *row)
		return nil
	}
	if err := each(tx, columns, keep, query, args...); err != nil {
		return nil, err
	}
	return found, nil
}

// each is for rows that are too many to hold at once. Visit may run any query but this one.
func each[T any](tx *Tx, columns scanner[T], visit func(row *T) error, query string, args ...any) error {
	rows, err := tx.query(query, args)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return err
		}
		if err := visit(&row); err != nil {
			return err
		}
	}
	return rows.Err()
}

// asJSON reads and writes a Go value as a column of JSON text. An empty column leaves the value alone.
type asJSON[T any] struct{ value *T }

func jsonOf[T any](value *T) asJSON[T] { return asJSON[T]{value} }

func (c asJSON[T]) Value() (driver.Value, error) { return c.text() }

func (c asJSON[T]) text() (string, error) {
	data, err := json.Marshal(c.value)
	return string(data), err
}

func (c asJSON[T]) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("expected JSON text, found %T", column)
	}
	if text == "" {
		return nil
	}
	return json.Unmarshal([]byte(text), c.value)
}
