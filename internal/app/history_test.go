package app_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stagger/internal/app"
	"stagger/internal/app/fight"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
	"stagger/internal/scenario"
	"stagger/internal/webtest"
)

// A randomFight is a demo fight on real SQLite, played by a seeded GM.
type randomFight struct {
	webtest.Fight
	t      *testing.T
	gm     *ruletest.Player
	random *rand.Rand
}

func inEachSystem(t *testing.T, seeds uint64, test func(f randomFight)) {
	t.Helper()
	for _, system := range webtest.Systems {
		for seed := range seeds {
			t.Run(fmt.Sprint(system.ID, "/", seed), func(t *testing.T) {
				t.Parallel()
				test(randomFight{webtest.Start(t).GM().Demo(system.ID), t, ruletest.NewPlayer(seed), rand.New(rand.NewPCG(seed, 7))})
			})
		}
	}
}

func (f randomFight) ref() app.FightForm {
	return app.FightForm{FightID: f.ID, Revision: f.Now().Revision}
}

func (f randomFight) playOne() {
	f.t.Helper()
	result, err := f.gm.Play(f.Now().State)
	f.Check(err)
	f.Check(fight.Act(f.t.Context(), f.App, f.ref(), result.Command))
}

func bytesOf(t *testing.T, state *rules.Fight) []byte {
	t.Helper()
	data, err := state.Save()
	if err != nil {
		t.Fatal(err)
	}
	return append(data, rules.Encode(state.Map)...)
}

func (f randomFight) stored() []byte { return bytesOf(f.t, f.Now().State) }

// story is the log, the oldest first.
func (f randomFight) story() []fight.LogEntry {
	page, err := fight.ReadLog(f.t.Context(), f.App, f.ID, 0)
	f.Check(err)
	slices.Reverse(page.Log)
	return page.Log
}

func TestUndoAndRedoRestoreEveryStateExactly(t *testing.T) {
	inEachSystem(t, 2, func(f randomFight) {
		states, at := [][]byte{f.stored()}, 0
		for range 90 {
			revision := f.Now().Revision
			switch n := f.random.IntN(20); {
			case n == 0:
				f.Restart()
				revision--
			case n < 6 && at > 0:
				f.Check(fight.Undo(f.t.Context(), f.App, f.ref()))
				at--
			case n < 10 && at < len(states)-1:
				f.Check(fight.Redo(f.t.Context(), f.App, f.ref()))
				at++
			default:
				f.playOne()
				at++
				states = append(states[:at], f.stored())
			}
			if !bytes.Equal(f.stored(), states[at]) || f.Now().Revision <= revision {
				f.t.Fatalf("at action %d:\n%s", at, cmp.Diff(string(states[at]), string(f.stored())))
			}
		}
	})
}

func TestReplayingAFightsCommandsGivesItsStoredState(t *testing.T) {
	inEachSystem(t, 2, func(f randomFight) {
		options := f.Now().State.Options
		for range 60 {
			f.playOne()
		}
		f.Restart()
		var commands []rules.Command
		for _, action := range f.story() {
			commands = append(commands, action.Command)
		}
		s, err := scenario.Read(scenario.Write("", options, commands, f.Now().State), webtest.Systems)
		f.Check(err)
		report, err := s.Replay()
		f.Check(err)
		if report.Failures() != nil || !bytes.Equal(bytesOf(f.t, report.Fight), f.stored()) {
			f.t.Fatal(report.Failures(), cmp.Diff(string(f.stored()), string(bytesOf(f.t, report.Fight))))
		}
	})
}

// correctOne changes or removes a random action after the first so many, and answers what that then asks.
// It returns the commands of the fight as it should have been entered, or nil if the change is refused.
func (f randomFight) correctOne(after int) []rules.Command {
	story := f.story()
	i := after + f.random.IntN(len(story)-after)
	correction := fight.Correction{ActionID: story[i].ID, Answers: map[int64][]rules.Answer{}}
	switch command := story[i].Command; {
	case command.Args["damage"].Given():
		command.Args = command.Args.With(rules.Values{"damage": rules.Int(f.random.IntN(25))})
		correction.Command = &command
	case len(command.Answers) > 0:
		command.Answers = nil
		correction.Command = &command
	}
	for {
		outlook, err := fight.PreviewCorrection(f.t.Context(), f.App, f.ID, correction)
		f.Check(err)
		if outlook.Refusal != nil {
			return nil
		}
		if q := outlook.Question; q != nil {
			v, _, _ := f.gm.Answer(q)
			correction.Answers[outlook.QuestionFor.ID] = append(correction.Answers[outlook.QuestionFor.ID], rules.Answer{Name: q.Name, Owner: q.OwnerID(), Value: v})
			continue
		}
		correction.Dropped = len(outlook.Impossible)
		break
	}
	f.Check(fight.Correct(f.t.Context(), f.App, f.ref(), correction))

	var commands []rules.Command
	for j, action := range story {
		command := action.Command
		if j == i && correction.Command == nil {
			continue
		} else if j == i {
			command = *correction.Command
		}
		command.Answers = slices.Concat(command.Answers, correction.Answers[action.ID])
		commands = append(commands, command)
	}
	return commands
}

func TestACorrectedHistoryEqualsTheFightEnteredCorrectlyFromTheStart(t *testing.T) {
	inEachSystem(t, 3, func(f randomFight) {
		setup, options := len(f.story()), f.Now().State.Options
		for range 25 {
			f.playOne()
		}
		for range 3 {
			before := f.stored()
			commands := f.correctOne(setup)
			if commands == nil {
				continue
			}
			want, wantLog := rules.NewFight(f.Now().Campaign.Rules), []rules.Line(nil)
			f.Check(want.SetOptions(options))
			for _, command := range commands {
				result, err := referee.Rerun(want, command, nil)
				if _, waits := errors.AsType[*rules.Waiting](err); waits {
					f.t.Fatalf("%s lacks a roll that the correction did not ask for", command.Do)
				} else if err == nil {
					want, wantLog = result.Fight, append(wantLog, result.Lines...)
				}
			}
			f.Restart()
			var log []rules.Line
			for _, action := range f.story() {
				log = append(log, action.Lines...)
			}
			// The corrected log goes on with its note of the correction.
			if !bytes.Equal(f.stored(), bytesOf(f.t, want)) || len(log) <= len(wantLog) || !slices.Equal(log[:len(wantLog)], wantLog) {
				f.t.Fatal(cmp.Diff(string(bytesOf(f.t, want)), string(f.stored())), cmp.Diff(wantLog, log))
			}

			corrected := f.stored()
			f.Check(fight.Undo(f.t.Context(), f.App, f.ref()))
			undone := f.stored()
			f.Check(fight.Redo(f.t.Context(), f.App, f.ref()))
			if !bytes.Equal(undone, before) || !bytes.Equal(f.stored(), corrected) {
				f.t.Fatal("one Undo does not take the correction back, or one Redo does not bring it again")
			}
		}
	})
}
