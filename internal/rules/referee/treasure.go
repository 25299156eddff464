package referee

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// DoTreasure is the step for every change to the party's coins and gear.
const DoTreasure = "treasure"

// MaxReason is the most characters in a deal's reason.
const MaxReason = 120

// Deal is one change to the party's treasure.
type Deal struct {
	Reason string        `json:"reason"`
	Moves  []rules.Thing `json:"moves"`            // in order; a count below zero is taken away
	Points int           `json:"points,omitempty"` // experience for each character who is given something
	Found  bool          `json:"found,omitempty"`  // it is loot, and belongs in a session's recap
	Hoard  string        `json:"hoard,omitempty"`  // the mark of the prepared treasure that it takes
	Day    int           `json:"day,omitempty"`
	Mark   string        `json:"mark,omitempty"` // tells it from every other deal
	// Undoes is the mark of the deal that this one takes back. The moves and the points are then reversed.
	Undoes string `json:"undoes,omitempty"`
}

var treasureStep = rules.Action{
	Do: DoTreasure, Label: "Treasure", Place: rules.PlaceOwn, NotCopied: true, Check: inCamp, Run: deal,
	Args: rules.Takes[Deal](),
	Fields: rules.Fields{
		{Name: "reason", Label: "Reason", Required: true, Max: MaxReason},
		{
			Name: "moves", Label: "Moves", Kind: rules.KindRows, Required: true, Max: 2 * rules.MaxThings, Unlisted: true,
			Fields: rules.Fields{
				{Name: "holder", Label: "Holder", Kind: rules.KindNumber, Max: maxID},
				{Name: "name", Label: "Name", Required: true},
				{
					Name: "count", Label: "Count", Kind: rules.KindNumber, Required: true,
					Min: -rules.MaxOfAThing, Max: rules.MaxOfAThing,
				},
				{Name: "worth", Label: "Worth of each", Kind: rules.KindNumber, Max: rules.MaxOfAThing},
				{Name: "coin", Label: "Coin"},
			},
		},
		{Name: "points", Label: "Experience for each", Kind: rules.KindNumber, Max: maxBonus, Unlisted: true},
		{Name: "found", Label: "Loot", Kind: rules.KindFlag, Unlisted: true},
		{Name: "hoard", Label: "Prepared treasure", Unlisted: true},
		{Name: "day", Label: "Day", Kind: rules.KindNumber, Max: rules.MaxTimer, Unlisted: true},
		{Name: "mark", Label: "Mark", Unlisted: true},
		{Name: "undoes", Label: "Takes back", Unlisted: true},
	},
}

// TakesBack reports whether one command is the deal that takes another back.
func TakesBack(later, earlier rules.Command) bool {
	if later.Do != DoTreasure || earlier.Do != DoTreasure {
		return false
	}
	mark := rules.Unpack[Deal](earlier.Args).Mark
	return mark != "" && rules.Unpack[Deal](later.Args).Undoes == mark
}

// DealCommand changes the party's treasure.
func DealCommand(d Deal) rules.Command { return rules.Command{Do: DoTreasure, Args: rules.ValuesOf(d)} }

// Changes are the moves as they are carried out.
func (d Deal) Changes() []rules.Thing {
	if d.Undoes == "" {
		return d.Moves
	}
	reversed := make([]rules.Thing, 0, len(d.Moves))
	for _, move := range slices.Backward(d.Moves) {
		move.Count = -move.Count
		reversed = append(reversed, move)
	}
	return reversed
}

func deal(t *rules.Table, c rules.Call) {
	home, d := &t.Fight.Home, rules.ArgsOf[Deal](c)
	settleHoard(t, d)
	home.Things = slices.Clone(home.Things)
	changes := d.Changes()
	for _, change := range changes {
		shift(t, change)
	}
	// An empty pile is kept only to remember the worth of what a counter holds.
	home.Things = slices.DeleteFunc(home.Things, func(pile rules.Thing) bool {
		_, counted := CounterFor(t.Fight.Member(pile.Holder), pile)
		return pile.Count == 0 && (!counted || pile.Worth == 0)
	})
	if len(home.Things) > rules.MaxThings {
		t.Refuse("The party holds at most %d kinds of thing.", rules.MaxThings)
	}
	for _, line := range TellChanges(t.Fight, changes) {
		t.Log("", "%s.", line)
	}
	payExperience(t, d)
}

// settleHoard sees to it that a prepared treasure is paid once, whatever becomes of its fight.
func settleHoard(t *rules.Table, d Deal) {
	home := &t.Fight.Home
	switch {
	case d.Hoard == "":
	case d.Undoes != "":
		home.Hoards = slices.DeleteFunc(slices.Clone(home.Hoards), func(mark string) bool { return mark == d.Hoard })
	case slices.Contains(home.Hoards, d.Hoard):
		t.Refuse("The party has already taken this treasure.")
	default:
		home.Hoards = append(slices.Clip(home.Hoards), d.Hoard)
	}
}

func payExperience(t *rules.Table, d Deal) {
	points := d.Points
	if d.Undoes != "" {
		points = -points
	}
	for _, m := range t.Fight.Members {
		isGiven := func(move rules.Thing) bool { return move.Holder == m.Who().ID && move.Count > 0 }
		if points != 0 && slices.ContainsFunc(d.Moves, isGiven) {
			m.Who().XP += points
			t.Log("", "%s: %s experience (treasure).", m, rules.Signed(points))
		}
	}
}

// CounterFor finds the counter that holds some gear of a character's: one of that name that never refills.
// The member is nil for the purse.
func CounterFor(m rules.Member, gear rules.Thing) (rules.Counter, bool) {
	if m == nil || gear.IsCoin() {
		return rules.Counter{}, false
	}
	for _, counter := range m.Who().Kit().Counters {
		if counter.Refill == rules.RefillNever && rules.SameThing(counter.Name, gear.Name) {
			return counter, true
		}
	}
	return rules.Counter{}, false
}

// shift carries out one move. What a counter can hold goes into it, and comes out of it once the pile is empty.
func shift(t *rules.Table, move rules.Thing) {
	f := t.Fight
	holder := f.Member(move.Holder)
	if holder == nil && move.Holder != rules.Purse {
		t.Refuse("Character %d is not in the party.", move.Holder)
	}
	i := slices.IndexFunc(f.Home.Things, move.Like)
	if i < 0 {
		i = len(f.Home.Things)
		f.Home.Things = append(f.Home.Things, move)
		f.Home.Things[i].Count = 0
	}
	pile := &f.Home.Things[i]
	counter, counted := CounterFor(holder, move)
	if counted && !sharesCountersWorth(f, move) {
		counter, counted = rules.Counter{}, false
	}
	had := *pile
	had.Count += counter.Left
	switch {
	case had.Count+move.Count < 0 && had.Count == 0:
		t.Refuse("%s has no %s.", HolderName(f, move.Holder), move.Name)
	case had.Count+move.Count < 0:
		t.Refuse("%s has only %s.", HolderName(f, move.Holder), had.Label())
	case had.Count+move.Count > rules.MaxOfAThing:
		t.Refuse("Nobody can hold more than 1,000,000,000 of one thing.")
	case counted && (move.Count > 0 || pile.Count+move.Count < 0):
		inCounter := min(move.Count, pile.Count+move.Count)
		pile.Count += move.Count - inCounter
		stock(t, holder, counter, counter.Left+inCounter)
	default:
		pile.Count += move.Count
	}
}

// sharesCountersWorth keeps a dearer potion out of a counter of cheap ones. A counter has the worth of the first pile of its name.
func sharesCountersWorth(f *rules.Fight, move rules.Thing) bool {
	first := slices.IndexFunc(f.Home.Things, func(pile rules.Thing) bool {
		return pile.Holder == move.Holder && !pile.IsCoin() && rules.SameThing(pile.Name, move.Name)
	})
	return move.Worth == 0 || move.Like(f.Home.Things[first])
}

func stock(t *rules.Table, m rules.Member, counter rules.Counter, left int) {
	if left > powers.MaxCount {
		t.Refuse("%s's counter “%s” holds at most %d.", m, counter.Name, powers.MaxCount)
	}
	kit := m.Who().Kit()
	kit.Counters = slices.Clone(kit.Counters)
	changed := &kit.Counters[slices.Index(kit.Counters, counter)]
	changed.Left, changed.Max = left, max(counter.Max, left)
	m.Who().SetKit(kit)
}

// HolderName is a character's name, or "The purse".
func HolderName(camp *rules.Fight, holder rules.ID) string {
	if m := camp.Member(holder); m != nil {
		return m.Who().Name
	}
	return "The purse"
}

// TellChanges puts moves into words, such as "Mara and Osric each get 40 gp".
func TellChanges(camp *rules.Fight, changes []rules.Thing) (lines []string) {
	type turn struct {
		holder rules.ID
		gets   bool
	}
	var order []turn
	things := map[turn][]rules.Thing{}
	for _, change := range changes {
		key := turn{change.Holder, change.Count > 0}
		if things[key] == nil {
			order = append(order, key)
		}
		change.Count = max(change.Count, -change.Count)
		things[key] = append(things[key], change)
	}
	for len(order) > 0 {
		gets, what := order[0].gets, rules.SayThings(things[order[0]])
		var names []string
		for len(order) > 0 && order[0].gets == gets && rules.SayThings(things[order[0]]) == what {
			names, order = append(names, HolderName(camp, order[0].holder)), order[1:]
		}
		lines = append(lines, rules.And(names)+" "+dealVerb(gets, len(names) > 1)+" "+what)
	}
	return lines
}

func dealVerb(gets, several bool) string {
	switch {
	case gets && several:
		return "each get"
	case gets:
		return "gets"
	case several:
		return "each give up"
	}
	return "gives up"
}
