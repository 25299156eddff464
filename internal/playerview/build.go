package playerview

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// Source is the truth that a view is cut from.
type Source struct {
	Campaign   string
	Title      string
	Fight      *rules.Fight // the one on the table, or the party between fights
	Characters []CharacterSource
	Lines      []rules.Line // newest first
	// Question is what the fight is waiting for, if the players roll their own dice.
	Question   *rules.Question
	QuestionID string
}

// Table is what all the players may know together. It is built once, and cut down for each phone.
type Table struct {
	shared  View
	seats   []seat
	ask     *Ask
	askOf   rules.ID // the character whom ask is for
	terrain *hex.Map // with its secrets, which Terrain leaves out
}

// Build leaves out every secret.
func Build(source Source) *Table {
	f := source.Fight
	t := &Table{shared: View{Campaign: source.Campaign}}
	if !f.Camp {
		t.shared.Title, t.shared.Round, t.shared.Ended = source.Title, f.ToldRound, f.Ended
	}
	t.spread(f)
	names := f.PublicNames()
	if !f.Ended && !f.Camp && f.InSight(f.ToldTurn) {
		t.shared.Turn = cmp.Or(rules.Capital(f.ToldTurn.Side), names[f.ToldTurn.Member])
	}
	for _, m := range f.Visible() {
		if c := m.Who(); c.Standing != rules.Removed {
			t.place(c.Side, t.publicCard(source, m, names[c.ID]))
		}
	}
	for _, character := range source.Characters {
		t.addSeat(character, f)
	}
	slices.SortStableFunc(t.shared.Sides, func(a, b Side) int { return rank(a) - rank(b) })
	for _, line := range source.Lines {
		if line.Public != "" {
			t.shared.Log = append(t.shared.Log, Line{Text: line.Public, Tone: string(line.Tone), Turn: line.Turn})
		}
	}
	t.pose(source)
	return t
}

// publicCard is a combatant of the shown fight, as all the players see it.
func (t *Table) publicCard(source Source, m rules.Member, name string) Card {
	f := source.Fight
	if f.Camp {
		// One who is away in a paused fight is shown as she is there, and not as she left the camp.
		i := slices.IndexFunc(source.Characters, func(c CharacterSource) bool { return c.ID == m.Who().ID })
		if i >= 0 && source.Characters[i].Public.Member != nil {
			known := source.Characters[i].Public
			return seenCard(known.In, known.Member, known.name(), false)
		}
	}
	card := seenCard(f, m, name, t.isActing(f, m.Who().ID))
	card.At = m.Who().At
	return card
}

func rank(side Side) int {
	if side.Ours {
		return 0
	}
	return 1
}

func (t *Table) place(side string, card Card) {
	name := rules.Capital(side)
	i := slices.IndexFunc(t.shared.Sides, func(s Side) bool { return s.Name == name })
	if i < 0 {
		i, t.shared.Sides = len(t.shared.Sides), append(t.shared.Sides, Side{Name: name})
	}
	t.shared.Sides[i].Cards = append(t.shared.Sides[i].Cards, card)
	t.shared.Sides[i].Ours = t.shared.Sides[i].Ours || card.Key != ""
}

func (t *Table) pose(source Source) {
	q := source.Question
	if q == nil || q.Owner == nil {
		return
	}
	i := slices.IndexFunc(t.seats, func(s seat) bool { return s.combatant == q.OwnerID() && s.Taken && s.own != nil })
	if i < 0 {
		return
	}
	owner := t.seats[i]
	if !q.Owner.Who().Hidden {
		t.shared.WaitingFor = owner.Name
	}
	t.ask, t.askOf = &Ask{ID: source.QuestionID, Character: owner.own.Name, Label: q.Label}, owner.ID
	if q.Options == nil {
		t.ask.Dice, t.ask.Wanted, t.ask.Bonus = q.DiceName(), q.Wanted(), q.Bonus()
	}
	if !q.Secret {
		need, working := q.Apparent()
		t.ask.Need = need.String()
		if len(working) > 1 {
			t.ask.Working = working.String()
		}
	}
	for _, option := range q.Options {
		t.ask.Options = append(t.ask.Options, Option{string(option.Value), option.Label})
	}
}

// For returns the page of a phone that holds these characters.
func (t *Table) For(held []rules.ID) View {
	view := t.shared
	for _, s := range t.offered(held) {
		view.Characters = append(view.Characters, s.Character)
		if !s.Mine || s.own == nil {
			continue
		}
		view.Mine = append(view.Mine, *s.own)
		view.MyTurn = view.MyTurn || (s.own.Acting && !s.own.Unable)
		view.TurnLost = view.TurnLost || (s.own.Acting && s.own.Unable)
		if t.askOf == s.ID {
			view.Ask = t.ask
		}
	}
	return view
}

// Campaign is the campaign's name.
func (t *Table) Campaign() string { return t.shared.Campaign }
