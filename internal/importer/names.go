package importer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

// Count is how many combatants the drafts come to.
func Count(drafts []rules.Draft) (n int) {
	for _, d := range drafts {
		n += max(1, len(d.Each))
	}
	return n
}

// Distinguish numbers the members of each group, and renames a draft whose name an earlier one has.
func Distinguish(drafts []rules.Draft) {
	taken, last := map[string]bool{}, map[string]int{}
	for _, d := range drafts {
		if d.Each == nil {
			taken[rules.Fold(d.Name())] = true
		}
	}
	next := func(name string, least int) string {
		base, _ := rules.SplitNumber(name)
		for series := rules.Fold(base); ; {
			last[series] = max(last[series]+1, least)
			name = Numbered(base, last[series])
			if !taken[rules.Fold(name)] {
				taken[rules.Fold(name)] = true
				return name
			}
		}
	}
	seen := map[string]bool{}
	for i := range drafts {
		d := &drafts[i]
		d.Each = slices.Clone(d.Each)
		for j, own := range d.Each {
			d.Each[j] = own.With(rules.Values{"name": rules.Text(next(d.Name(), 1))})
		}
		if name := d.Name(); d.Each == nil && seen[rules.Fold(name)] {
			d.Sheet["name"] = rules.Text(next(name, 2))
			d.Warn("an earlier sheet is also called “%s”, so this one is “%s”", name, d.Name())
		} else if d.Each == nil {
			seen[rules.Fold(name)] = true
		}
	}
}

// Numbered puts a number after a name, which it shortens if it must.
func Numbered(name string, n int) string {
	suffix := " " + strconv.Itoa(n)
	return strings.TrimSpace(fmt.Sprintf("%.*s", rules.MaxName-len(suffix), name)) + suffix
}

// Members lists a draft's combatants.
func Members(d rules.Draft) []rules.Values {
	if d.Each == nil {
		return []rules.Values{d.Sheet}
	}
	members := make([]rules.Values, len(d.Each))
	for i, own := range d.Each {
		members[i] = d.Sheet.With(own)
	}
	return members
}
