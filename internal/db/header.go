package db

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
)

// These functions read SQLite's files as plain bytes, because SQLite cannot look at a database without
// leaving files beside it. Never point them at a database that this process has open: on Unix, closing
// any handle on a file drops all of the process's locks on it.

const backupMark = 0x53544742 // "STGB", a backup's application_id

// A header is the start of a database's first page.
type header [100]byte

func (h header) isSQLite() bool { return bytes.HasPrefix(h[:], []byte("SQLite format 3\x00")) }

func (h header) format() int { return int(int32(binary.BigEndian.Uint32(h[60:]))) }

// isBackup is false for a backup that was put in a database's place and used, since that gives it a log.
func (h header) isBackup() bool {
	const withoutLog = 1
	return h.isSQLite() && h[18] == withoutLog && binary.BigEndian.Uint32(h[68:]) == backupMark
}

func readHeader(path string) (h header, err error) {
	file, err := os.Open(path)
	if err != nil {
		return h, err
	}
	defer func() { _ = file.Close() }()
	_, err = file.ReadAt(h[:], 0)
	if errors.Is(err, io.EOF) {
		return header{}, nil
	}
	return h, err
}

// loggedHeader finds the latest header committed to a write-ahead log. After a crash it may be the only one
// that is up to date.
func loggedHeader(path string) (committed header) {
	const logHeader, frameHeader = 32, 24
	file, err := os.Open(path)
	if err != nil {
		return committed
	}
	defer func() { _ = file.Close() }()
	var start [logHeader]byte
	if _, err := file.ReadAt(start[:], 0); err != nil {
		return committed
	}
	pageSize, salt := int64(binary.BigEndian.Uint32(start[8:])), start[16:24]
	var latest header
	var frame [frameHeader + len(latest)]byte
	for at := int64(logHeader); ; at += frameHeader + pageSize {
		if _, err := file.ReadAt(frame[:], at); err != nil || !bytes.Equal(frame[8:16], salt) {
			return committed
		}
		if page := binary.BigEndian.Uint32(frame[:]); page == 1 {
			latest = header(frame[frameHeader:])
		}
		if commits := binary.BigEndian.Uint32(frame[4:]) != 0; commits {
			committed = latest
		}
	}
}

// RefuseNewer fails if a newer release wrote the database. It changes nothing on disk.
func RefuseNewer(path string) error {
	h, err := readHeader(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if !h.isSQLite() {
		return nil
	}
	return readable(max(h.format(), loggedHeader(path+"-wal").format()))
}

// IsBackup reports whether Copy wrote a file.
func IsBackup(path string) bool {
	h, err := readHeader(path)
	return err == nil && h.isBackup()
}
