package main

import (
	"go/build"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const root = "../.."

// layers says what each package, with those under it, must not import.
var layers = map[string]string{
	"internal/rules":        `^(net|os|time|database|math/rand|crypto/rand|github\.com|stagger/internal/(app|db|handlers|views|live))\b`,
	"internal/cmdline":      `^(net|os|time|database|math/rand|stagger/internal/(app|db|handlers|views))\b`,
	"internal/custody":      `^(net|os|time|database|math/rand|stagger/internal/(app|db|handlers|views|live))\b`,
	"internal/playerview":   `^(net|database|stagger/internal/(app|db|handlers|views))\b`,
	"internal/db":           `^(net/http|stagger/internal/(app|handlers|views))\b`,
	"internal/app":          `^(net/http|database|stagger/internal/(handlers|views))\b`,
	"internal/handlers":     `^(database|stagger/internal/db)\b`,
	"internal/views":        `^(database|stagger/internal/(db|handlers))\b`,
	"internal/views/player": `^stagger/internal/(rules|app|custody|scenario|views/(forms|layout|parts|fightscreen|\w+page))\b`,
	"internal/views/ui":     `^stagger/internal/`,
}

// eachPackage visits the product's packages, leaving out those that only tests use.
func eachPackage(t *testing.T, visit func(name string, pkg *build.Package)) {
	t.Helper()
	visited := 0
	err := fs.WalkDir(os.DirFS(root), "internal", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || strings.HasSuffix(name, "test") {
			return err
		}
		if pkg, err := build.ImportDir(filepath.Join(root, name), 0); err == nil {
			visit(name, pkg)
			visited++
		}
		return nil
	})
	if err != nil || visited < len(layers) {
		t.Fatalf("visited %d packages: %v", visited, err)
	}
}

func TestARequestGoesOneWayThroughTheLayers(t *testing.T) {
	eachPackage(t, func(name string, pkg *build.Package) {
		for layer, forbidden := range layers {
			for _, imported := range pkg.Imports {
				if strings.HasPrefix(name+"/", layer+"/") && regexp.MustCompile(forbidden).MatchString(imported) {
					t.Errorf("%s imports %s", name, imported)
				}
			}
		}
	})
}

func TestOnlyThisCommandNamesARuleSystem(t *testing.T) {
	ids := strings.Join(systems.IDs(), "|")
	imports, quotes := regexp.MustCompile(`^stagger/internal/rules/(`+ids+`)\b`), regexp.MustCompile(`"(`+ids+`)"`)
	eachPackage(t, func(name string, pkg *build.Package) {
		if imports.MatchString(path.Join("stagger", name)) {
			return
		}
		for _, imported := range pkg.Imports {
			if imports.MatchString(imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		for _, file := range pkg.GoFiles {
			if source, err := os.ReadFile(filepath.Join(pkg.Dir, file)); err != nil || quotes.Match(source) {
				t.Errorf("%s/%s names %s (%v)", name, file, quotes.Find(source), err)
			}
		}
	})
}
