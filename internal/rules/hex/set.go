package hex

import (
	"cmp"
	"errors"
	"iter"
	"slices"
)

// Run is some hexes side by side, as [r, first q, last q].
type Run [3]int

// Set is any hexes, as runs in order that do not touch. It is never changed once made, and equal sets have equal runs.
type Set []Run

// SetOf makes a set.
func SetOf(hexes ...Hex) Set {
	runs := make([]Run, len(hexes))
	for i, h := range hexes {
		runs[i] = Run{h[1], h[0], h[0]}
	}
	return joined(runs)
}

// joined sorts runs in place, and joins those that touch or overlap.
func joined(runs []Run) (set Set) {
	slices.SortFunc(runs, func(a, b Run) int { return cmp.Or(a[0]-b[0], a[1]-b[1]) })
	for _, run := range runs {
		last := len(set) - 1
		if last >= 0 && set[last][0] == run[0] && set[last][2]+1 >= run[1] {
			set[last][2] = max(set[last][2], run[2])
		} else {
			set = append(set, run)
		}
	}
	return set
}

// Has reports whether a hex is in the set.
func (s Set) Has(h Hex) bool {
	_, found := slices.BinarySearchFunc(s, h, func(run Run, h Hex) int {
		switch {
		case run[0] != h[1]:
			return run[0] - h[1]
		case run[2] < h[0]:
			return -1
		case run[1] > h[0]:
			return +1
		}
		return 0
	})
	return found
}

// All yields the hexes row by row.
func (s Set) All() iter.Seq[Hex] {
	return func(yield func(Hex) bool) {
		for _, run := range s {
			for q := run[1]; q <= run[2]; q++ {
				if !yield(Hex{q, run[0]}) {
					return
				}
			}
		}
	}
}

// List is All as a slice.
func (s Set) List() []Hex { return slices.Collect(s.All()) }

// With returns the hexes that are in either set.
func (s Set) With(other Set) Set { return joined(slices.Concat(s, other)) }

// Without returns the hexes that are not in the other set.
func (s Set) Without(other Set) Set { return SetOf(slices.DeleteFunc(s.List(), other.Has)...) }

// Within returns the hexes that a shape holds.
func (s Set) Within(shape Shape) Set {
	return SetOf(slices.DeleteFunc(s.List(), func(h Hex) bool { return !shape.Holds(h) })...)
}

// Validate checks a set from outside: it must be in order, and no larger than a map.
func (s Set) Validate() error {
	count := 0
	for _, run := range s {
		if run[1] > run[2] || !OnAnyMap(Hex{run[1], run[0]}) || !OnAnyMap(Hex{run[2], run[0]}) {
			return errors.New("a row of hexes is out of bounds")
		}
		count += run[2] - run[1] + 1
	}
	if count > MaxHexes || !slices.Equal(s, s.With(nil)) {
		return errors.New("its hexes are too many, or out of order")
	}
	return nil
}

// OnAnyMap reports whether some map could hold a hex.
func OnAnyMap(h Hex) bool {
	return min(h[0], h[1]) >= -MaxHexes && max(h[0], h[1]) <= MaxHexes
}
