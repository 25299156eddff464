package referee

import (
	"maps"
	"slices"

	"stagger/internal/rules"
)

// MaxWait is the most time that one step can pass: ten years.
const MaxWait = 3650 * rules.Day

func turnSteps(system *rules.System) []rules.Action {
	return []rules.Action{
		{Do: "begin", Label: "Start the fight", Place: rules.PlaceOwn, Check: notBegun, Run: next},
		{Do: "next", Label: "Next turn", Place: rules.PlaceOwn, Check: peopled, Run: next},
		{Do: "end_round", Label: "End the round", Place: rules.PlaceMenu, Check: begun, Run: endRound},
		{
			Do: "wait", Label: "Let time pass", Place: rules.PlaceMenu, Check: begun, Run: wait,
			Fields: rules.Fields{
				{Name: "seconds", Label: "Seconds", Kind: rules.KindNumber, Max: MaxWait},
				{Name: "minutes", Label: "Minutes", Kind: rules.KindNumber, Max: MaxWait / rules.Minute},
				{Name: "hours", Label: "Hours", Kind: rules.KindNumber, Max: MaxWait / rules.Hour},
				{Name: "days", Label: "Days", Kind: rules.KindNumber, Max: MaxWait / rules.Day, Unlisted: true},
			},
		},
		{Do: "end", Label: "End the fight", Place: rules.PlaceOwn, Check: begun, Run: end},
		{Do: "reopen", Label: "Reopen the fight", Place: rules.PlaceOwn, AfterEnd: true, Check: ended, Run: reopen},
		{Do: "options", Label: "Change the options", Place: rules.PlaceOwn, Fields: system.Options.Optional(), Run: setOptions},
		{
			Do: "note", Label: "Write in the log", Place: rules.PlaceMenu, AfterEnd: true, Run: note,
			Fields: rules.Fields{
				{Name: "text", Label: "Text", Required: true, Max: 300},
				{Name: "public", Label: "Show it to the players", Kind: rules.KindFlag},
			},
		},
	}
}

func peopled(t *rules.Table, _ rules.Call) {
	if len(t.Fight.Members) == 0 {
		t.Refuse("Add a combatant first.")
	}
}

func notBegun(t *rules.Table, c rules.Call) {
	peopled(t, c)
	if t.Fight.Round > 0 {
		t.Refuse("The fight has already begun.")
	}
}

func begun(t *rules.Table, _ rules.Call) {
	if t.Fight.Round == 0 {
		t.Refuse("The fight has not begun.")
	}
}

func ended(t *rules.Table, _ rules.Call) {
	if !t.Fight.Ended {
		t.Refuse("The fight has not ended.")
	}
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

// Span adds up the time in a step's seconds, minutes, hours and days.
func Span(args rules.Values) int64 {
	part := func(name string, size int64) int64 { return int64(args[name].Int()) * size }
	return part("seconds", 1) + part("minutes", rules.Minute) + part("hours", rules.Hour) + part("days", rules.Day)
}

func wait(t *rules.Table, c rules.Call) {
	span := Span(c.Args)
	if span > MaxWait {
		t.Refuse("At most %s can pass in one step.", rules.Seconds(MaxWait))
	}
	seconds := rules.Seconds(span)
	t.Log("", "Time passes: %s.", seconds).Public(nil, "Time passes: %s.", seconds)
	t.Hurry(func() { t.Fight.Game.Wait(t, int(seconds)) })
}

func end(t *rules.Table, _ rules.Call) {
	t.Fight.Ended = true
	t.Log("", "The fight ends in round %d.", t.Fight.Round).Public(nil, "The fight is over.")
}

func reopen(t *rules.Table, _ rules.Call) {
	t.Fight.Ended = false
	t.Log("", "The fight is reopened.").Public(nil, "The fight is on again.")
}

func setOptions(t *rules.Table, c rules.Call) {
	f, before := t.Fight, t.Fight.Options
	if err := f.SetOptions(c.Args); err != nil {
		t.Refuse("Those options cannot be used: %v.", err)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Args)) {
		if before[name] != f.Options[name] {
			t.Log("options", "From here on, “%s” is %s.", f.System.Options.Find(name).Label, f.Options[name].Text())
		}
	}
}

func note(t *rules.Table, c rules.Call) {
	text := c.Args["text"].Text()
	if entry := t.Log("", "%s", text); c.Args["public"].Bool() {
		entry.Public(nil, "%s", text)
	}
}
