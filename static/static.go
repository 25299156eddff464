// Package static holds the styles, scripts, typeface and icon that the pages load.
package static

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"sync"
)

// Files are served under Path.
//
//go:embed css js/*.js js/*/*.js vendor/*.js fonts/*.woff2 icon.svg
var Files embed.FS

// Version changes whenever any file does, so that browsers can keep each version for good.
var Version = sync.OnceValue(func() string {
	hash := sha256.New()
	_ = fs.WalkDir(Files, ".", func(name string, _ fs.DirEntry, _ error) error {
		data, _ := Files.ReadFile(name) // a folder adds nothing
		hash.Write(append([]byte(name), data...))
		return nil
	})
	return fmt.Sprintf("%.5x", hash.Sum(nil))
})

// Path is the address of a file.
func Path(name string) string { return "/static/" + Version() + "/" + name }
