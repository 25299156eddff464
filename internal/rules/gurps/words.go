package gurps

import (
	"slices"

	"stagger/internal/rules"
)

// which is Table.Which for a type of our own.
func which[Word ~string](
	t *rules.Table, name string, subject *Fighter, label string, ruling Word, options []rules.Option,
) Word {
	return Word(t.Which(name, subject, label, string(ruling), options))
}

// labelOf returns the label that a word has among options.
func labelOf[Word ~string](options []rules.Option, word Word) string {
	return options[slices.IndexFunc(options, func(o rules.Option) bool { return o.Value.Text() == string(word) })].Label
}

// A list prints as "a, b and c".
type list []string

func (l list) String() string { return rules.And(l) }
