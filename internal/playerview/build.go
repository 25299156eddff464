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
	Shown      *Shown       // the page or picture that the GM is showing, or nil
	Portraits  string       // what a portrait's name follows in its address. Without it, no card has one
	Fight      *rules.Fight // the one on the table, or the party between fights
	Characters []CharacterSource
	Lines      []rules.Line // newest first
	// Question is what the fight is waiting for, if the players roll their own dice.
	Question   *rules.Question
	QuestionID string
	Waiting    rules.Command // the action that is waiting, with its answers so far
	Past       []Past        // newest first

	// The rest is for a campaign that lets players act.
	Acting       bool
	Proposing    bool // what they choose waits for the GM
	Declarations []DeclarationSource
}

// Table is what all the players may know together. It is built once, and cut down for each phone.
type Table struct {
	source  Source
	shared  View
	seats   []seat
	asks    []posed
	terrain *hex.Map // with its secrets, which Terrain leaves out
}

// Build leaves out every secret.
func Build(source Source) *Table {
	f := source.Fight
	t := &Table{source: source, shared: View{Campaign: source.Campaign, Shown: source.Shown}}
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
			card := t.publicCard(source, m, names[c.ID])
			if c.Alias == "" {
				card.Portrait = t.portraitOf(c)
			}
			t.place(c.Side, card)
		}
	}
	for _, character := range source.Characters {
		t.addSeat(character, f)
	}
	slices.SortStableFunc(t.shared.Sides, func(a, b Side) int { return rank(a) - rank(b) })
	for _, line := range source.Lines {
		if line.Public != "" && len(t.shared.Log) < mostLogLines {
			t.shared.Log = append(t.shared.Log, Line{Text: line.Public, Tone: string(line.Tone), Turn: line.Turn})
		}
	}
	t.pose(source.Question, source.QuestionID, source.Waiting)
	for _, d := range source.Declarations {
		t.pose(d.Asking, d.Question, d.Command)
	}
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

func (t *Table) portraitOf(c *rules.Combatant) string {
	if c.Portrait == "" || t.source.Portraits == "" {
		return ""
	}
	return t.source.Portraits + c.Portrait
}

// ShowsPortrait reports whether a phone with these characters has a card with the picture of that name.
func (t *Table) ShowsPortrait(held []rules.ID, name string) bool {
	has := func(card Card) bool { return card.Portrait == t.source.Portraits+name }
	for _, s := range t.offered(held) {
		if s.Mine && s.own != nil && has(*s.own) {
			return true
		}
	}
	return slices.ContainsFunc(t.shared.Sides, func(side Side) bool { return slices.ContainsFunc(side.Cards, has) })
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
		view.Ask = cmp.Or(view.Ask, t.askOf(s.ID))
		view.Sheets = append(view.Sheets, sheetOf(s))
		if result, rolled := t.resultOf(s); rolled {
			view.Results = append(view.Results, result)
		}
		if hand, plays := t.handOf(s); plays {
			view.Hands = append(view.Hands, hand)
		}
	}
	return view
}

// Campaign is the campaign's name.
func (t *Table) Campaign() string { return t.shared.Campaign }

// mostLogLines keeps a phone's page short after an action on hundreds.
const mostLogLines = 120
