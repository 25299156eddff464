package rules

import (
	"fmt"
	"strings"
)

// Line is one line of the log, as stored.
type Line struct {
	Text   string `json:"text"`             // for the GM, with the arithmetic
	Public string `json:"public,omitempty"` // for the players; most lines have none
	Rule   string `json:"rule,omitempty"`
	Tone   Tone   `json:"tone,omitempty"`
	Turn   bool   `json:"turn,omitempty"` // heads a new turn
}

// Entry is a line being written. On a quiet table it is empty and its methods do nothing.
type Entry struct {
	table *Table
	index int
}

// Log writes a line for the GM. It takes fmt's verbs, and prints a Member as its name and a negative int as a Number.
// Nothing is formatted on a quiet table, so pass values, not finished text.
func (t *Table) Log(rule, format string, args ...any) Entry {
	if t.Quiet || t.isRepeat(format, args) {
		return Entry{}
	}
	t.Lines = append(t.Lines, Line{Text: t.forGM(format, args), Rule: rule})
	return Entry{t, len(t.Lines) - 1}
}

// Tone marks the line as grave.
func (e Entry) Tone(tone Tone) Entry {
	if e.table != nil {
		e.table.Lines[e.index].Tone = tone
	}
	return e
}

// Public gives the line a text for the players, about a subject or (nil) about nobody. They get
// nothing if the subject is hidden, and any other hidden Member prints as "something". The text must
// hold nothing from a sheet and no number but those that anyone watching could tell.
func (e Entry) Public(subject Member, format string, args ...any) Entry {
	t := e.table
	if t == nil || t.Fight.Round == 0 || (subject != nil && subject.Who().Hidden) {
		return e
	}
	text := write(format, args, func(c *Combatant) string { return t.Fight.PublicName(c) })
	if subject != nil && subject.Who().betrayedBy(text) {
		return e
	}
	if strings.HasPrefix(text, Something) {
		text = Capital(text)
	}
	t.Lines[e.index].Public = text
	return e
}

// Numbers is Public for a text with the subject's own numbers. It applies only if the players may know them.
func (e Entry) Numbers(subject Member, format string, args ...any) Entry {
	if e.table == nil || !subject.Who().Open() {
		return e
	}
	return e.Public(subject, format, args...)
}

func (t *Table) forGM(format string, args []any) string {
	return write(format, args, func(c *Combatant) string { return c.Name })
}

func write(format string, args []any, name func(*Combatant) string) string {
	values := make([]any, len(args))
	for i, arg := range args {
		values[i] = arg
		switch arg := arg.(type) {
		case interface{ Who() *Combatant }:
			values[i] = name(arg.Who())
		case int:
			if arg < 0 {
				values[i] = Number(arg)
			}
		}
	}
	return fmt.Sprintf(format, values...)
}

// String lets a Member be given to a %s. The log never calls it: it picks the name by audience.
func (c *Combatant) String() string { return c.Name }
