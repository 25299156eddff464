package gurps_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/referee"
	"stagger/internal/scenario"
)

func demo(t testing.TB, preset int) *rules.Fight {
	t.Helper()
	s, err := scenario.Read(gurps.System.Demo, referee.NewSystems(gurps.System))
	if err != nil {
		t.Fatal(err)
	}
	s.Options = gurps.System.Presets[preset%2].Options
	f, err := s.Start(nil)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func oneOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

// offered picks an action that is on offer, and fills in its form.
func offered(random *rand.Rand, f *rules.Fight) rules.Command {
	by, target := oneOf(random, f.Members), oneOf(random, f.Members)
	do := oneOf(random, []string{
		"attack", "attack", "attack", "attack", "next", "next",
		"hit", "heal", "ready", "stand", "all_out_defense", "mend", "feint", "evaluate", "posture", "contest", "fatigue",
	})
	offer := referee.OfferOf(f, f.System.Action(do), by, target)
	if !offer.Ready() {
		return rules.Command{Do: "next"}
	}
	args := offer.Fields.WithDefaults(nil)
	if offer.Action.By != rules.Nobody {
		args["by"] = rules.Text(by.Who().Name)
	}
	if offer.Action.Target != rules.Nobody {
		args["target"] = rules.Text(target.Who().Name)
	}
	for _, field := range offer.Fields {
		switch {
		case field.Kind == rules.KindAmount:
			args[field.Name] = rules.Int(random.IntN(20))
		case field.Kind == rules.KindChoice && random.IntN(2) == 0:
			args[field.Name] = oneOf(random, field.Options).Value
		case field.Name == "modifier":
			args[field.Name] = rules.Int(random.IntN(17) - 8)
		}
	}
	if args["from"] == `"rear"` {
		delete(args, "defense") // the form has since taken it off the list
	}
	return rules.Command{Do: do, Args: args}
}

// playAtRandom fails unless every offered action is accepted.
func playAtRandom(t *testing.T, visit func(before *rules.Fight, result referee.Result)) {
	t.Helper()
	for seed := range 12 {
		random, f := rand.New(rand.NewPCG(uint64(seed), 1)), demo(t, seed)
		if seed%3 > 0 {
			f.Map = nil
		}
		for range 120 {
			command := offered(random, f)
			result, err := referee.Run(f, command, rules.Dice(random.IntN))
			if err != nil {
				t.Fatalf("seed %d: %v was offered, and then: %v", seed, command, err)
			}
			visit(f, result)
			f = result.Fight
		}
	}
}

func saved(t *testing.T, f *rules.Fight) []byte {
	t.Helper()
	data, err := f.Save()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryTotalInABandEndsTheSameWay(t *testing.T) {
	ending := func(before *rules.Fight, command rules.Command, answer, total int) string {
		command.Answers = slices.Clone(command.Answers)
		command.Answers[answer].Value = rules.Int(total)
		result, err := referee.Rerun(before, command, nil)
		if waiting, ok := errors.AsType[*rules.Waiting](err); ok {
			return waiting.Question.Name
		} else if err != nil {
			t.Fatal(err)
		}
		return string(saved(t, result.Fight))
	}
	tried := map[string]bool{}
	playAtRandom(t, func(before *rules.Fight, result referee.Result) {
		for i, asked := range result.Asked {
			q := asked.Question
			kind := fmt.Sprint(q.Name, q.Bands)
			if q.Bands == nil || tried[kind] {
				continue
			}
			tried[kind], tried[q.Name] = true, true
			for total := 4; total <= 18; total++ {
				if !slices.Contains(q.Bands, total) &&
					ending(before, result.Command, i, total) != ending(before, result.Command, i, total-1) {
					t.Errorf("%s against %s has the bands %v, and yet %d differs from %d",
						q.Name, q.Working, q.Bands, total, total-1)
				}
			}
		}
	})
	for _, name := range []string{
		"attack", "defense", "critical_hit", "critical_miss", "location", "death", "knockdown", "recover", "conscious",
	} {
		if !tried[name] {
			t.Errorf("no %s roll came up", name)
		}
	}
}

func TestEveryRuleNamedIsOnTheRulesPage(t *testing.T) {
	named := map[string]bool{"turns": true, "options": true}
	for _, action := range gurps.System.Actions {
		named[action.Rule] = true
	}
	playAtRandom(t, func(_ *rules.Fight, result referee.Result) {
		for _, line := range result.Lines {
			named[line.Rule] = true
			if strings.Contains(line.Text+line.Public, "%!") {
				t.Errorf("a line is malformed: %+v", line)
			}
		}
		for _, asked := range result.Asked {
			named[asked.Question.Rule] = true
		}
		for _, m := range result.Fight.Members {
			for _, tag := range result.Fight.Game.Status(result.Fight, m).Tags {
				named[tag.Rule] = true
			}
		}
	})
	for rule := range named {
		if rule != "" && !strings.Contains(gurps.System.Rules, "{#"+rule+"}") {
			t.Errorf("the rules page has no anchor %q", rule)
		}
	}
}

func TestPlayersLearnNothingOfAFoesSheetOrOfTheHidden(t *testing.T) {
	unnumbered := strings.NewReplacer("Raker 1", "", "Raker 2", "")
	playAtRandom(t, func(f *rules.Fight, result referee.Result) {
		target := f.Member(rules.ID(result.Command.Args["target"].Int()))
		onFoe := target != nil && !target.Who().Player && result.Command.Do != "attack"
		for _, line := range result.Lines {
			text := unnumbered.Replace(line.Public)
			leaks := slices.ContainsFunc([]string{"mastiff", "salt pick", "iron rake", "hatchet", "bite"},
				func(secret string) bool { return strings.Contains(text, secret) })
			if leaks || (onFoe && strings.ContainsAny(text, "0123456789")) {
				t.Errorf("the players read %q", line.Public)
			}
		}
	})
}
