package app

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/bcrypt"

	"stagger/internal/db"
	"stagger/internal/rules"
)

// SessionLife is how long a login lasts.
const SessionLife = 30 * 24 * time.Hour

const (
	passwordCost = 12
	minPassword  = 8
	maxPassword  = 72 // bytes: all that bcrypt reads
)

// SetupCode returns the code that lets a password be set, or "" while there is a password. The code is
// stored, so that a reset from another process reaches a running server.
func (a *App) SetupCode(ctx context.Context) (code string, err error) {
	err = a.read(ctx, func(w *work) error { code, err = w.setupCode(); return err })
	if !errors.Is(err, db.ErrNotFound) {
		return code, err
	}
	err = a.write(ctx, func(w *work) error {
		if code, err = w.setupCode(); errors.Is(err, db.ErrNotFound) {
			code, err = w.newSetupCode()
		}
		return err
	})
	return code, err
}

func (w *work) setupCode() (string, error) {
	if _, err := w.PasswordHash(); !errors.Is(err, db.ErrNotFound) {
		return "", err
	}
	return w.SetupCode()
}

func (w *work) newSetupCode() (string, error) {
	text := rand.Text()
	code := text[:4] + "-" + text[4:8]
	return code, w.SetSetupCode(code)
}

// ResetPassword clears the password and every session, and returns a new setup code.
func (a *App) ResetPassword(ctx context.Context) (code string, err error) {
	err = a.write(ctx, func(w *work) error { code, err = w.newSetupCode(); return err })
	return code, err
}

// The code's alphabet has no 0 or 1, so those can only be misread letters.
var plainCode = strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I")

// SetUp trades the setup code for a password, and returns a session's token.
func (a *App) SetUp(ctx context.Context, code, password string) (token string, err error) {
	allowed := func(w *work) error {
		switch wanted, err := w.setupCode(); {
		case err != nil:
			return err
		case wanted == "":
			return fail(Conflict, "This server already has a password.")
		case subtle.ConstantTimeCompare([]byte(plainCode.Replace(strings.ToUpper(code))), []byte(plainCode.Replace(wanted))) != 1:
			return rules.Invalid("code", "that is not the code that the server last printed")
		}
		return nil
	}
	if err := a.read(ctx, allowed); err != nil {
		return "", err
	}
	return a.setPassword(ctx, password, allowed)
}

// ChangePassword ends every session, and returns the token of a new one.
func (a *App) ChangePassword(ctx context.Context, old, password string) (token string, err error) {
	stillRight, err := a.checkPassword(ctx, "old", old)
	if err != nil {
		return "", err
	}
	return a.setPassword(ctx, password, stillRight)
}

func (a *App) setPassword(ctx context.Context, password string, allowed func(w *work) error) (token string, err error) {
	if utf8.RuneCountInString(password) < minPassword || len(password) > maxPassword {
		return "", rules.Invalid("password", fmt.Sprintf("use at least %d characters, and at most %d bytes", minPassword, maxPassword))
	}
	hash, err := bcrypt.GenerateFromPassword([]byte(password), a.PasswordCost)
	if err != nil {
		return "", err
	}
	err = a.write(ctx, func(w *work) error {
		if err := allowed(w); err != nil {
			return err
		}
		if err := w.SetPasswordHash(string(hash)); err != nil {
			return err
		}
		w.wake(0)
		token, err = w.startSession()
		return err
	})
	return token, err
}

// checkPassword is too slow to hold a write, so it returns a quick check that the password has not changed since.
func (a *App) checkPassword(ctx context.Context, field, password string) (stillRight func(w *work) error, err error) {
	var hash string
	err = a.read(ctx, func(w *work) error { hash, err = w.PasswordHash(); return err })
	if errors.Is(err, db.ErrNotFound) {
		return nil, fail(Conflict, "This server has no password at present. Reload the page, and set one with the setup code.")
	} else if err != nil {
		return nil, err
	}
	wrong := rules.Invalid(field, "that is not the password")
	if bcrypt.CompareHashAndPassword([]byte(hash), []byte(password)) != nil {
		return nil, wrong
	}
	return func(w *work) error {
		now, err := w.PasswordHash()
		if errors.Is(err, db.ErrNotFound) || (err == nil && now != hash) {
			return wrong
		}
		return err
	}, nil
}

// LogIn returns the token of a new session.
func (a *App) LogIn(ctx context.Context, password string) (token string, err error) {
	stillRight, err := a.checkPassword(ctx, "password", password)
	if err != nil {
		return "", err
	}
	err = a.write(ctx, func(w *work) error {
		if err = stillRight(w); err == nil {
			token, err = w.startSession()
		}
		return err
	})
	return token, err
}

func (w *work) startSession() (string, error) {
	token, now := rand.Text(), w.app.Now()
	return token, w.AddSession(Digest(token), now, now.Add(SessionLife))
}

// LoggedIn reports whether a token is that of a live session.
func (a *App) LoggedIn(ctx context.Context, token string) (ok bool, err error) {
	if token == "" {
		return false, nil
	}
	err = a.read(ctx, func(w *work) error { ok, err = w.HasSession(Digest(token), a.Now()); return err })
	return ok, err
}

// LogOut ends a session, and so its streams.
func (a *App) LogOut(ctx context.Context, token string) error {
	return a.write(ctx, func(w *work) error {
		w.wake(0)
		return w.EndSession(Digest(token))
	})
}
