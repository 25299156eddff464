package vault

import (
	"context"
	"fmt"
	"io"
	"path"
	"strings"
	"unicode/utf8"

	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// Page is a note that is a page.
type Page struct {
	Title            string
	Kind             wiki.Kind
	Tags, Aliases    []string
	FormerTitles     []string // only for writing, where they still lead links to it
	Shared           bool
	Properties, Body string
	Sheet            rules.Values
}

// Entry is a note that is part of the journal.
type Entry struct {
	Kind        string // KindEntry, KindLoot or KindFight
	At          rules.Moment
	Dated       bool
	Shared      bool
	Title, Body string
}

// The kinds that an entry has in its front matter.
const (
	KindEntry = "journal"
	KindLoot  = "loot"
	KindFight = "fight"
)

// Remark says what became of a file, when that is not just that it was read.
type Remark struct {
	Path, Text string
	LeftOut    bool
}

// Vault is what a zip holds. Its texts name each picture by a stand-in, until that has been stored.
type Vault struct {
	Pages    []Page
	Entries  []Entry
	Pictures []*Picture // those that the texts use
	Remarks  []Remark
}

// A note is one file of Markdown while it is being read.
type note struct {
	path  string
	page  *Page
	entry *Entry
}

type reader struct {
	Vault
	readSheet func(rules.Values) (rules.Values, error)
	root      string // the one folder that holds everything, or ""
	notes     []note
	titles    map[string]bool // by key
	namesakes map[string]int  // how many have been given a number, by the same key
	targets   targets
}

// Read reads a whole zip but for its pictures. What is wrong with it as a whole is a *rules.Refusal.
func Read(ctx context.Context, from io.ReaderAt, size int64, readSheet func(rules.Values) (rules.Values, error)) (*Vault, error) {
	files, err := list(from, size)
	if err != nil {
		return nil, err
	}
	r := reader{readSheet: readSheet, root: rootOf(files), titles: map[string]bool{}, namesakes: map[string]int{}, targets: targets{}}
	var others []*Picture
	for _, f := range files {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if !f.isNote() {
			picture := newPicture(f)
			others = append(others, picture)
			r.targets.add(f.path, target{picture: picture})
		} else if err := r.readNote(f); err != nil {
			return nil, err
		}
	}
	if r.notes == nil && r.Remarks == nil {
		return nil, refuse("This zip has no notes. A vault's notes are files whose names end in .md.")
	}
	for _, n := range r.notes {
		r.finish(n)
	}
	for _, picture := range others {
		r.settle(picture)
	}
	return &r.Vault, nil
}

func rootOf(files []file) string {
	if len(files) == 0 {
		return ""
	}
	root, _, _ := strings.Cut(files[0].path, "/")
	for _, f := range files {
		if !strings.HasPrefix(f.path, root+"/") {
			return ""
		}
	}
	return root
}

func (r *reader) remark(path, format string, args ...any) {
	r.Remarks = append(r.Remarks, Remark{Path: path, Text: fmt.Sprintf(format, args...)})
}

func (r *reader) leaveOut(path, format string, args ...any) {
	r.Remarks = append(r.Remarks, Remark{path, fmt.Sprintf(format, args...), true})
}

const maxNote = utf8.UTFMax * (wiki.MaxText + wiki.MaxProperties) // bytes

func (r *reader) tooLong(path string) {
	r.leaveOut(path, "It is longer than %d characters. Split it in two.", wiki.MaxText)
}

func (r *reader) readNote(f file) error {
	if f.UncompressedSize64 > maxNote {
		r.tooLong(f.path)
		return nil
	}
	text, guessed, err := f.text()
	if err != nil {
		return refuse("“%.100s” cannot be unpacked (%v). Make the zip again.", f.path, err)
	}
	if guessed {
		r.remark(f.path, "It is not UTF-8, and was read as Western European text. Check its accents.")
	}
	front, body, err := splitNote(text)
	if err != nil {
		r.remark(f.path, "Its front matter stays at the top of its text, because %v.", err)
	}
	n := note{path: f.path}
	switch kind := strings.ToLower(front.text("kind")); {
	case utf8.RuneCountInString(body) > wiki.MaxText:
		r.tooLong(f.path)
		return nil
	case kind == KindFight && front.text("day") != "":
		r.leaveOut(f.path, "It only marks a fight's place in the journal. A fight moves in a campaign file.")
		return nil
	case kind == KindEntry || (kind == KindLoot && front.text("day") != ""):
		n.entry = r.entryOf(f.path, front, body)
	default:
		n.page = r.pageOf(f.path, front, body)
		r.targets.add(noteEnding.ReplaceAllString(f.path, ""), target{title: n.page.Title})
	}
	r.notes = append(r.notes, n)
	return nil
}

// finish rewrites a note's links and pictures, now that every file is known.
func (r *reader) finish(n note) {
	var body *string
	if n.page != nil {
		body = &n.page.Body
	} else {
		body = &n.entry.Body
	}
	*body = r.rewrite(n.path, *body)
	switch {
	case utf8.RuneCountInString(*body) > wiki.MaxText:
		r.tooLong(n.path)
	case n.page != nil:
		r.Pages = append(r.Pages, *n.page)
	default:
		r.Entries = append(r.Entries, *n.entry)
	}
}

func nameOf(notePath string) string { return noteEnding.ReplaceAllString(path.Base(notePath), "") }
