package app

import "stagger/internal/db"

// Leaf says which part of a long list to read. "Page" is taken: it is a person's or a place's.
type Leaf struct {
	Number int // from 1
	Size   int
}

// lastLeaf keeps a number that was typed into an address from overflowing.
const lastLeaf = 1_000_000

// LeafAt makes a Leaf. A number out of bounds gives the nearest one.
func LeafAt(number, size int) Leaf { return Leaf{min(max(number, 1), lastLeaf), size} }

// Range has one row more than the leaf, which tells whether another follows.
func (l Leaf) Range() db.Range { return db.Range{Offset: (l.Number - 1) * l.Size, Limit: l.Size + 1} }

// Paged is one leaf of a list.
type Paged[T any] struct {
	Items  []T
	Number int
	More   bool // another leaf follows
}

// PagedOf converts the rows that were read with a leaf's Range.
func PagedOf[Row, T any](leaf Leaf, rows []Row, convert func(Row) T) Paged[T] {
	paged := Paged[T]{Number: leaf.Number, More: len(rows) > leaf.Size}
	for _, row := range rows[:min(len(rows), leaf.Size)] {
		paged.Items = append(paged.Items, convert(row))
	}
	return paged
}

// Cut takes a leaf out of a whole list.
func Cut[T any](leaf Leaf, list []T) Paged[T] {
	rest := list[min(leaf.Range().Offset, len(list)):]
	return Paged[T]{Items: rest[:min(len(rest), leaf.Size)], Number: leaf.Number, More: len(rest) > leaf.Size}
}

// ListedEncounter is an encounter with no more than a list shows.
type ListedEncounter struct {
	ID           int64
	Title, Place string
	Round        int
	Ended        bool
}

// PagedEncounters is PagedOf for encounters.
func PagedEncounters(leaf Leaf, rows []db.ListedFight) Paged[ListedEncounter] {
	return PagedOf(leaf, rows, func(row db.ListedFight) ListedEncounter { return ListedEncounter(row) })
}
