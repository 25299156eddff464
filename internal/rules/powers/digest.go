package powers

import (
	"slices"
	"strings"
	"unicode"

	"stagger/internal/rules"
)

// toldRounds is how many rounds of a wait are logged whole.
const toldRounds = 5

// A digest keeps the log of a long wait short. After the first rounds it keeps only the lines that say something
// new, and it closes with what came of it all for each bearer.
type digest struct {
	table            *rules.Table
	rounds           int
	lines, decisions int // how many have been sifted
	said             map[string]bool
	dropped          bool
	bearers          []rules.Member
	began            []int // each bearer's hit points
}

func newDigest(t *rules.Table) *digest {
	d := &digest{
		table: t, lines: len(t.Lines), decisions: len(t.Decisions), said: map[string]bool{}, bearers: bearers(t.Fight),
	}
	for _, m := range d.bearers {
		d.began = append(d.began, vitalityOf(m).hp)
	}
	return d
}

// gist is a line without its figures. A number that ends a name, as in "Goblin 2", is not one of them.
func gist(text string) string {
	words := strings.Fields(text)
	kept := words[:0]
	afterName := false
	for _, word := range words {
		if afterName || !strings.ContainsFunc(word, unicode.IsDigit) {
			kept = append(kept, word)
		}
		afterName = unicode.IsUpper([]rune(word)[0]) && !strings.HasSuffix(word, ":")
	}
	return strings.Join(kept, " ")
}

// endRound sifts what was logged since the last round.
func (d *digest) endRound() {
	t := d.table
	d.rounds++
	kept := d.lines
	for _, line := range t.Lines[d.lines:] {
		key := gist(line.Text)
		if d.rounds > toldRounds && d.said[key] {
			d.dropped = true
			continue
		}
		t.Lines[kept], d.said[key] = line, true
		kept++
	}
	// The decisions of a round that left no line go too, since the GM has nothing to judge them by.
	if d.rounds > toldRounds && kept == d.lines {
		t.Decisions = t.Decisions[:d.decisions]
	}
	t.Lines = t.Lines[:kept]
	d.lines, d.decisions = kept, len(t.Decisions)
}

func (d *digest) noteAverages(working []rules.Member) {
	for _, m := range working {
		now, most := m.HitPoints()
		if slices.ContainsFunc(m.Who().Effects, func(e rules.Effect) bool {
			return !e.Damage.At(1).Fixed() || (now < most && !e.Heal.At(1).Fixed())
		}) {
			d.table.Log("effects", "From here on in this wait, the dice of effects give their average, rounded up.")
			return
		}
	}
}

func (d *digest) close() {
	if !d.dropped {
		return
	}
	t := d.table
	t.Log("effects", "The rounds that only repeat those above are left out.")
	for i, m := range d.bearers {
		switch now, most := m.HitPoints(); {
		case m.Fate() == rules.Dead:
			t.Log("effects", "In all, %s goes from %d to %d of %d, and is dead.", m, d.began[i], now, most).
				Tone(rules.ToneDead)
		case now != d.began[i]:
			t.Log("effects", "In all, %s goes from %d to %d of %d.", m, d.began[i], now, most)
		}
	}
}
