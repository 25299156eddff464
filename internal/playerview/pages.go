package playerview

import (
	"crypto/sha256"
	"fmt"

	"stagger/internal/wiki"
)

// Page is a shared page without its secrets. Its title is also its address, since an id would tell of the others.
type Page struct {
	Title string
	Kind  wiki.Kind
	Text  wiki.Text // empty in a list
}

// Leaf says which part of a long list this is.
type Leaf struct {
	Number int // from 1
	More   bool
}

// PageList is a leaf of the shared pages.
type PageList struct {
	Leaf
	Campaign string
	Pages    []Page
}

// Reading is a shared page with a leaf of the shared texts that mention it.
type Reading struct {
	Page
	Campaign string
	Mentions Hits
}

// Hits are a leaf of what a player has found.
type Hits struct {
	Leaf
	Items []Hit
}

// Hit is a shared page, a shared entry, or the player's own notes.
type Hit struct {
	Title, What string
	Entry, Own  bool
	Later       int // of an entry: how many shared ones come after it
	Snippet     []wiki.Piece
}

// Results are what a player's search found.
type Results struct {
	Hits
	Campaign, Typed string
}

// Notebook is the notes of the characters that one phone holds.
type Notebook struct {
	Campaign string
	Notes    []Notes
}

// Notes are what one character's player has written.
type Notes struct {
	Key, Name string // the character's
	Body      string
	Text      wiki.Text
	Revision  int64
}

// Shown is what the GM is showing everyone: a page, or else a picture.
type Shown struct {
	Page
	Picture string
	Link    string // the token in the players' link, under which its pictures and pages are
}

// Version changes whenever what the players see of it does.
func (s *Shown) Version() string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, s.Page, s.Picture)))
}
