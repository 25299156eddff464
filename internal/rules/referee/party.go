package referee

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// Return is the step that writes a fight's outcome into the party, or takes it back.
const Return = DoReturn

type joinArgs struct {
	newIDs
	Travellers []Traveller `json:"characters"`
}

type tieArgs struct {
	Ties []Tying `json:"ties"`
}

var partySteps = slices.Concat(travelSteps, diarySteps, []rules.Action{treasureStep, levelStep})

var travelSteps = []rules.Action{
	{
		Do: DoJoin, Label: "Bring in the party", Place: rules.PlaceOwn, NotCopied: true, Run: join,
		Args:   rules.Takes[joinArgs](),
		Fields: rules.Fields{travellersField(true), idField, idsField},
	},
	{Do: DoRetire, Label: "Retire", Place: rules.PlaceOwn, Target: rules.Several, Check: inCamp, Run: retire},
	{
		Do: DoTie, Label: "Keep in the party", Place: rules.PlaceOwn,
		AfterEnd: true, NotCopied: true, Check: inFight, Run: tie,
		Args: rules.Takes[tieArgs](),
		Fields: rules.Fields{{
			Name: "ties", Label: "Ties", Kind: rules.KindRows, Required: true,
			Max: rules.MaxCombatants, Unlisted: true, Fields: rules.Fields{
				{Name: "member", Label: "Id in the fight", Kind: rules.KindNumber, Required: true, Min: 1, Max: maxID},
				{
					Name: "character", Label: "Id in the party",
					Kind: rules.KindNumber, Required: true, Min: 1, Max: maxID,
				},
				{Name: "was", Label: "Fingerprint", Required: true},
			},
		}},
	},
	{
		Do: DoUntie, Label: "Cut loose from the party", Place: rules.PlaceOwn, Target: rules.Several,
		ReachesRemoved: true, NotCopied: true, Check: inFight, Run: untie,
	},
	{
		Do: DoReturn, Label: "Back from a fight", Place: rules.PlaceOwn, Check: inCamp, Run: comeBack,
		Args: rules.Takes[Homecoming](),
		Fields: rules.Fields{
			travellersField(false),
			{Name: "fight", Label: "Fight", Required: true, Max: 80},
			{
				Name: "seconds", Label: "Seconds", Kind: rules.KindNumber, Required: true,
				Min: -rules.MaxTimer, Max: rules.MaxTimer, Unlisted: true,
			},
			{Name: "undone", Label: "Taken back", Kind: rules.KindFlag, Unlisted: true},
		},
	},
}

func inFight(t *rules.Table, _ rules.Call) {
	if t.Fight.Camp {
		t.Refuse("That can only be done in a fight.")
	}
}

func inCamp(t *rules.Table, _ rules.Call) {
	if !t.Fight.Camp {
		t.Refuse("That can only be done between fights.")
	}
}

// join adds characters just as they are, wounds and timers included.
func join(t *rules.Table, c rules.Call) {
	f, args := t.Fight, rules.ArgsOf[joinArgs](c)
	ids := args.list(t, len(args.Travellers))
	for i, traveller := range args.Travellers {
		m, err := unpack(f.System, traveller.State)
		if err == nil {
			err = vet(f.System, m)
		}
		if err != nil {
			t.Reject(rules.Invalid(fmt.Sprintf("characters.%d.state", i),
				fmt.Sprintf("this state cannot be used: %.200v", err)))
		}
		m = f.Carried(m)
		who := m.Who()
		if namesake := f.Named(who.Name); namesake != nil && Retired(f, namesake) {
			t.Refuse("A retired character is called %s. Bring that one back, or rename this one.", m)
		} else if namesake != nil {
			t.Refuse("Another combatant here is called %s. Rename or remove that one first.", m)
		}
		if traveller.Character != 0 && f.Camp {
			ids[i] = traveller.Character
		} else if traveller.Character != 0 {
			tieTo(t, m, rules.Tie{Character: traveller.Character, Was: f.Fingerprint(m)})
		}
		who.Side = joinSide(t, who.Side)
		enrol(t, m, ids[i], who.Hidden)
		now, most := m.HitPoints()
		t.Log("", "%s joins %s with %d of %d %s.", m, who.Side, now, most, unitOf(t, m))
		f.Game.Changed(t, m, nil)
	}
}

// Retired reports whether a character has left the party, which still keeps its sheet and its experience.
func Retired(f *rules.Fight, m rules.Member) bool {
	return f.Camp && m.Who().Standing == rules.Removed
}

func retire(t *rules.Table, c rules.Call) {
	m, before := c.Target, c.Target.Clone()
	m.Who().Standing, m.Who().At = rules.Removed, nil
	t.Fight.DropArrows(m)
	t.Log("", "%s retires from the party, and can be brought back.", m).Public(m, "%s retires from the party.", m)
	t.Fight.Game.Changed(t, m, before)
}

func tieTo(t *rules.Table, m rules.Member, tie rules.Tie) {
	for _, other := range t.Fight.Members {
		if other.Who().Tie.Character == tie.Character {
			t.Refuse("%s is already in this fight.", other)
		}
	}
	m.Who().Tie = tie
}

// Tying is one row of the "tie" step.
type Tying struct {
	Member rules.ID `json:"member"`
	rules.Tie
}

func tie(t *rules.Table, c rules.Call) {
	for _, row := range rules.ArgsOf[tieArgs](c).Ties {
		m := t.Fight.Member(row.Member)
		if m == nil {
			t.Refuse("Combatant %d is not in this fight.", row.Member)
		}
		if m.Who().InParty() {
			t.Refuse("%s is already one of the party.", m)
		}
		tieTo(t, m, row.Tie)
		t.Log("", "%s stays in the party after this fight.", m)
	}
}

func untie(t *rules.Table, c rules.Call) {
	c.Target.Who().Tie = rules.Tie{}
	t.Log("", "%s has moved on since this fight, so what happens here no longer reaches the party.", c.Target).
		Tone(rules.ToneWarning)
}

// comeBack does not vet its states: the program packed them itself, or VetCarried has passed them.
func comeBack(t *rules.Table, c rules.Call) {
	f, back := t.Fight, rules.ArgsOf[Homecoming](c)
	title, seconds := back.Title, back.Seconds
	f.Clock += seconds
	switch {
	case seconds < 0:
		t.Log("", "“%s” gives back %s.", title, rules.Seconds(-seconds))
	case seconds > 0:
		t.Log("", "“%s” took %s.", title, rules.Seconds(seconds))
	}
	for _, traveller := range back.Travellers {
		old := f.Member(traveller.Character)
		m, err := unpack(f.System, traveller.State)
		if old == nil || err != nil {
			t.Refuse("Character %d cannot come back to the party.", traveller.Character)
		}
		takePlace(f, m, old)
		now, most := m.HitPoints()
		if back.Undone {
			t.Log("", "%s is as before “%s” again, with %d of %d %s.", m, title, now, most, unitOf(t, m))
		} else {
			t.Log("", "%s is back from “%s” with %d of %d %s.", m, title, now, most, unitOf(t, m))
		}
	}
}

// takePlace replaces the camp's copy of a character with the one back from a fight.
// It keeps the camp's side and visibility, since a charm or a hiding place does not outlast the fight.
func takePlace(f *rules.Fight, m, old rules.Member) {
	who, was := m.Who(), old.Who()
	who.ID, who.Side, who.Standing, who.Hidden, who.Seen = was.ID, was.Side, was.Standing, was.Hidden, was.Seen
	who.NumberedAs, who.XP, who.Rested = was.NumberedAs, was.XP, was.Rested
	if namesake := f.Named(who.Name); namesake != nil && namesake != old {
		who.Name = was.Name
	}
	f.Members[slices.Index(f.Members, old)] = m
}
