package app

import (
	"errors"
	"fmt"

	"stagger/internal/custody"
	"stagger/internal/db"
)

// Code is the sort of an Error.
type Code int

// The codes.
const (
	NotFound    Code = iota + 1
	Stale            // the form was drawn before someone else's change
	Conflict         // it cannot be done as things stand
	Forbidden        // it is not this person's to do
	Unavailable      // nothing was stored, and trying again may work
)

// Error is a failure with a message that is safe to show. Bad input is rules.Problems instead, and
// an action that the rules refuse is *rules.Refusal.
type Error struct {
	Code    Code
	Message string
	Cause   error // for the server's log; may be nil
}

func (e *Error) Error() string { return e.Message }

// Unwrap returns the fault behind the message, for the server's log.
func (e *Error) Unwrap() error { return e.Cause }

// Fail makes an Error.
func Fail(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// ErrNotBinned is for deleting something for good too soon.
var ErrNotBinned = Fail(Conflict, "Only what is in the bin can be deleted for good.")

// explain puts the failures of the layers below into words for the GM.
func explain(err error) error {
	if conflict, ok := errors.AsType[custody.Conflict](err); ok {
		return &Error{Code: Conflict, Message: conflict.Error()}
	}
	switch {
	case errors.Is(err, db.ErrNotFound):
		return &Error{NotFound, "That is not here. It may have been deleted.", err}
	case errors.Is(err, db.ErrFull):
		return &Error{Unavailable, "Nothing was saved: the server's disk is full or cannot be written.", err}
	case errors.Is(err, db.ErrDamaged):
		return &Error{
			Unavailable, "Nothing was done: the database is damaged. The Server page says how to restore a backup.", err,
		}
	case errors.Is(err, db.ErrLocked):
		return &Error{Unavailable, "Nothing was saved: another program has locked the database.", err}
	}
	return err
}
