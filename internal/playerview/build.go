package playerview

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// Source is the truth that a view is cut from.
type Source struct {
	Campaign string
	Title    string
	Fight    *rules.Fight // the one on the table, or the party between fights
	Party    *rules.Fight // for characters who are not in Fight; may be nil
	Lines    []rules.Line // newest first
	// Question is what the fight is waiting for, if the players roll their own dice.
	Question   *rules.Question
	QuestionID string
	Claimed    []string // the keys of the characters that some phone holds
}

// Table is what all the players may know together. It is built once, and cut down for each phone.
type Table struct {
	shared View
	own    map[string]Card
	ask    *Ask
	board  *hex.Map // with its secrets, which Terrain leaves out
}

// Key identifies a player's character from fight to fight. It is "" for anyone whom a phone cannot pick.
func Key(c *rules.Combatant) string {
	if !c.Player || c.Hidden {
		return ""
	}
	return rules.Fold(cmp.Or(c.Alias, c.Name))
}

// Build leaves out every secret.
func Build(source Source) *Table {
	f := source.Fight
	t := &Table{shared: View{Campaign: source.Campaign}, own: map[string]Card{}}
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
			acting := t.shared.Turn != "" && f.ToldTurn.Includes(c)
			seen := card(f, m, f.Game.Status(f, m), names[c.ID], acting, false)
			seen.At = c.At
			t.seat(c.Side, seen)
			t.offer(f, m, names[c.ID], acting, source.Claimed)
		}
	}
	if party := source.Party; party != nil && party != f {
		for _, m := range party.Visible() {
			t.offer(party, m, party.PublicName(m.Who()), false, source.Claimed)
		}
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

func rank(side Side) int {
	if side.Ours {
		return 0
	}
	return 1
}

func (t *Table) seat(side string, card Card) {
	name := rules.Capital(side)
	i := slices.IndexFunc(t.shared.Sides, func(s Side) bool { return s.Name == name })
	if i < 0 {
		i, t.shared.Sides = len(t.shared.Sides), append(t.shared.Sides, Side{Name: name})
	}
	t.shared.Sides[i].Cards = append(t.shared.Sides[i].Cards, card)
	t.shared.Sides[i].Ours = t.shared.Sides[i].Ours || card.Key != ""
}

// offer makes a player's character available to pick.
func (t *Table) offer(f *rules.Fight, m rules.Member, name string, acting bool, claimed []string) {
	key := Key(m.Who())
	if _, listed := t.own[key]; key == "" || listed {
		return
	}
	t.own[key] = card(f, m, f.Game.Status(f, m), name, acting, true)
	t.shared.Characters = append(t.shared.Characters, Character{Key: key, Name: name, Taken: slices.Contains(claimed, key)})
}

func (t *Table) pose(source Source) {
	q := source.Question
	if q == nil || q.Owner == nil || !slices.Contains(source.Claimed, Key(q.Owner.Who())) {
		return
	}
	key := Key(q.Owner.Who())
	t.shared.WaitingFor = t.own[key].Name
	t.ask = &Ask{ID: source.QuestionID, Key: key, Character: t.own[key].Name, Label: q.Label}
	if q.Options == nil {
		t.ask.Dice = q.DiceName()
	}
	if !q.Secret {
		t.ask.Need = q.Need.String()
		if len(q.Working) > 1 {
			t.ask.Working = q.Working.String()
		}
	}
	for _, option := range q.Options {
		t.ask.Options = append(t.ask.Options, Option{string(option.Value), option.Label})
	}
}

// For returns the page of a phone that holds these characters.
func (t *Table) For(keys []string) View {
	view := t.shared
	view.Characters = slices.Clone(view.Characters)
	for i, character := range view.Characters {
		if !slices.Contains(keys, character.Key) {
			continue
		}
		own := t.own[character.Key]
		view.Characters[i].Mine = true
		view.Mine, view.MyTurn = append(view.Mine, own), view.MyTurn || (own.Acting && !own.Unable)
		view.TurnLost = view.TurnLost || (own.Acting && own.Unable)
		if t.ask != nil && t.ask.Key == character.Key {
			view.Ask = t.ask
		}
	}
	return view
}

// Campaign is the campaign's name.
func (t *Table) Campaign() string { return t.shared.Campaign }
