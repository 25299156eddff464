package chaos_test

import (
	"fmt"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

// kel is a fight that holds only Kel, whose Resist is 60 and whose sheet is otherwise as given.
func kel(sheet string) ruletest.Fight {
	return ruletest.Fight{
		System: chaos.System, Combatants: []string{`{"name": "Kel", "side": "party", "resist": 60` + more(sheet) + `}`},
	}
}

func more(fields string) string {
	if fields == "" {
		return ""
	}
	return ", " + fields
}

// on is a step with Kel as its target, and then Kel's state.
func on(do, fields, state string) string {
	return fmt.Sprintf(`{"do": %q, "target": "Kel"%s, "expect": {"Kel": {%s}}}`, do, more(fields), state)
}

func endRound(state string) string { return `{"do": "end_round", "expect": {"Kel": {` + state + `}}}` }

func wait(seconds int, state string) string {
	return fmt.Sprintf(`{"do": "wait", "seconds": %d, "expect": {"Kel": {%s}}}`, seconds, state)
}

func is(status string) string { return `"status": "` + status + `"` }

const refused = `"outcome": "refused"`

var (
	knockedOut = on("condition", `"add": "out"`, is("out"))
	failsDeath = on("resist", `"death": true, "rolls": {"resist_death": 99}`, is("dying"))
)

// run plays one more command on a fight.
func run(t *testing.T, f *rules.Fight, do string, args rules.Values, answers ...rules.Answer) referee.Result {
	t.Helper()
	result, err := referee.Run(f, rules.Command{Do: do, Args: args, Answers: answers}, nil)
	if err != nil {
		t.Fatalf("%s: %v", do, err)
	}
	return result
}

func offer(f *rules.Fight, do string) referee.Offer {
	return referee.OfferOf(f, f.System.Action(do), nil, f.Named("Kel"))
}

func statusOf(f *rules.Fight) rules.Status { return f.Game.Status(f, f.Named("Kel")) }

func stateOf(f *rules.Fight, key string) string { return f.Game.State(f, f.Named("Kel"))[key].Text() }

func lastQuestion(p ruletest.Played) rules.Question {
	return p.Steps[len(p.Steps)-1].Result.Asked[0].Question
}
