package referee

import (
	"maps"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

type optionsArgs struct {
	Changes rules.Values `json:"-"`
}

type noteArgs struct {
	Text   string `json:"text"`
	Public bool   `json:"public"`
}

func turnSteps(system *rules.System) []rules.Action {
	return []rules.Action{
		{Do: DoStart, Label: "Start the fight", Place: rules.PlaceOwn, Check: notBegun, Run: start},
		{Do: DoBegin, Label: "Start the fight", Place: rules.PlaceOwn, Check: notBegun, Run: next},
		{Do: DoNext, Label: "Next turn", Place: rules.PlaceOwn, Check: rules.NeedTurns, Run: next},
		{Do: "end_round", Label: "End the round", Place: rules.PlaceMenu, Check: inARound, Run: endRound},
		{
			Do: DoWait, Label: "Let time pass", Place: rules.PlaceMenu, PassesTime: true,
			Check: begun, Run: wait, Fields: waitFields,
			Args: rules.Takes[waitArgs](),
		},
		{Do: "end", Label: "End the fight", Place: rules.PlaceOwn, Check: underWay, Run: end},
		{Do: "reopen", Label: "Reopen the fight", Place: rules.PlaceOwn, AfterEnd: true, Check: ended, Run: reopen},
		{
			Do: DoOptions, Label: "Change the options", Place: rules.PlaceOwn, NotCopied: true,
			Fields: system.Options.Optional(), Run: setOptions,
			Args: rules.Takes[optionsArgs](),
		},
		{
			Do: DoNote, Label: "Write in the log", Place: rules.PlaceMenu, AfterEnd: true, Run: note,
			Args: rules.Takes[noteArgs](),
			Fields: rules.Fields{
				{Name: "text", Label: "Text", Required: true, Max: MaxNoteLength},
				{Name: "public", Label: "Show it to the players", Kind: rules.KindFlag},
			},
		},
	}
}

func notBegun(t *rules.Table, c rules.Call) {
	rules.NeedTurns(t, c)
	if t.Fight.Round > 0 {
		t.Refuse("The fight has already begun.")
	}
}

func begun(t *rules.Table, _ rules.Call) {
	if t.Fight.Round == 0 {
		t.Refuse("The fight has not begun.")
	}
}

func inARound(t *rules.Table, c rules.Call) {
	begun(t, c)
	rules.NeedTurns(t, c)
}

func underWay(t *rules.Table, c rules.Call) {
	begun(t, c)
	if t.Fight.Camp {
		t.Refuse("There is no fight to end.")
	}
}

func ended(t *rules.Table, _ rules.Call) {
	if !t.Fight.Ended {
		t.Refuse("The fight has not ended.")
	}
}

func start(t *rules.Table, _ rules.Call) {
	t.Begin()
	t.OpenFirstTurn()
}

func next(t *rules.Table, _ rules.Call) {
	if t.Fight.Round == 0 {
		t.Begin()
		return
	}
	t.Fight.Game.Next(t)
}

func endRound(t *rules.Table, _ rules.Call) {
	for round := t.Fight.Round; t.Fight.Round == round; {
		t.Fight.Game.Next(t)
	}
}

func end(t *rules.Table, _ rules.Call) {
	t.Fight.Ended = true
	t.Log("", "The fight ends in round %d.", t.Fight.Round).Public(nil, "The fight is over.")
	for _, m := range t.Fight.Members {
		powers.Refill(t, m, rules.RefillFight)
	}
}

func reopen(t *rules.Table, c rules.Call) {
	t.Fight.Ended = false
	t.Log("", "The fight is reopened.").Public(nil, "The fight is on again.")
	if t.Fight.Awarded {
		withdrawAward(t, c)
	}
}

func setOptions(t *rules.Table, c rules.Call) {
	f, before, changes := t.Fight, t.Fight.Options, rules.ArgsOf[optionsArgs](c).Changes
	if err := f.SetOptions(changes); err != nil {
		t.Refuse("Those options cannot be used: %v.", err)
	}
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if field := f.System.Options.Find(name); before[name] != f.Options[name] {
			t.Log("options", "From here on, “%s” is set to “%s”.", field.Label, field.Say(f.Options[name]))
		}
	}
}

func note(t *rules.Table, c rules.Call) {
	args := rules.ArgsOf[noteArgs](c)
	entry := t.Log("", "%s", args.Text)
	if args.Public {
		entry.Public(nil, "%s", args.Text)
	}
}
