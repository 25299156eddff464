package main

import (
	"cmp"
	"crypto/rand"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

const keySize = 32

func dataFlag(flags *flag.FlagSet, folder *string) {
	flags.StringVar(folder, "data", cmp.Or(os.Getenv("STAGGER_DATA"), "data"), "the `FOLDER` that holds everything; also STAGGER_DATA")
}

func databasePath(folder string) string { return filepath.Join(folder, "stagger.db") }

// sessionKey reads the key that signs cookies, making it and the data folder if need be.
// A lost or damaged key costs only the present logins, so it is simply replaced.
func sessionKey(folder string) ([]byte, error) {
	path := filepath.Join(folder, "session.key")
	if key, err := os.ReadFile(path); err == nil && len(key) == keySize {
		return key, nil
	}
	key := make([]byte, keySize)
	_, _ = rand.Read(key) // never fails
	err := os.MkdirAll(folder, 0o700)
	if err == nil {
		err = os.WriteFile(path, key, 0o600)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write to the data folder %s; pick another with --data: %w", folder, err)
	}
	return key, nil
}
