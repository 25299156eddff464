package chaos

import "stagger/internal/rules"

var deeds = []rules.Deed{
	{Do: "attack", Whom: rules.Foes, Choice: "with", Fields: []string{"location", "knockout_blow"}},
	// How good the care is, is for the GM to say.
	{
		Do: "care", Label: "Tend wounds", Whom: rules.Friends, Timing: rules.OwnTurnOrCamp, AsksGM: true,
		Suits: func(target rules.Member) bool {
			now, most := target.HitPoints()
			return now < most || character(target).Bleeding > 0
		},
	},
	{
		Do: "rescue", Whom: rules.Friends, Timing: rules.OwnTurnOrCamp, AsksGM: true,
		Suits: func(target rules.Member) bool { return character(target).Status == dying },
	},
	{Do: "spend_chakra", Timing: rules.AnyTime},
	{Do: "fight_on", Timing: rules.AnyTime},
}

// Deeds implements rules.Playable.
func (g *Game) Deeds() []rules.Deed { return deeds }

// PlayerSheet implements rules.Playable.
func (g *Game) PlayerSheet(f *rules.Fight, m rules.Member) []rules.SheetPart {
	return []rules.SheetPart{
		{
			Title:   "Body",
			Entries: f.SheetEntries(m, "stamina", "shock", "armor", "red_limit", "max_blood", "max_chakra"),
		},
		{
			Title:   "Combat",
			Entries: f.SheetEntries(m, "initiative", "strike", "aim", "parry", "dodge", "quick_parry", "evade"),
		},
	}
}
