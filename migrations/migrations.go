// Package migrations holds the numbered changes to the database. A released one is never edited.
package migrations

import "embed"

// Files are the migrations, applied in the order of their names.
//
//go:embed *.sql
var Files embed.FS
