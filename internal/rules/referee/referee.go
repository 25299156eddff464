// Package referee runs commands against a fight, and holds the steps that every rule system shares.
package referee

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// Systems are the rule systems that a program offers, each with the shared steps added.
type Systems []*rules.System

// NewSystems completes the given systems. It panics if an action's Args do not match its Fields.
func NewSystems(systems ...rules.System) Systems {
	complete := make(Systems, len(systems))
	for i, system := range systems {
		powers.Complete(&system)
		system.Actions = slices.Concat(system.Actions, turnSteps(&system), rosterSteps(&system),
			sideSteps, sightSteps, diceSteps, terrainSteps,
			tokenSteps, partySteps, restSteps, experienceSteps)
		for _, action := range system.Actions {
			if err := action.Args.Validate(action.Fields); err != nil {
				panic(fmt.Sprintf("referee: the step %s of %s: %v", action.Do, system.ID, err))
			}
		}
		complete[i] = &system
	}
	return complete
}

// Live returns the systems as a table plays them: a plain Hit by someone who cannot act, for one, is refused
// unless the GM says "anyway". The steps of a scenario file play the same under either.
func (systems Systems) Live() Systems {
	live := make(Systems, len(systems))
	for i, system := range systems {
		twin := *system
		twin.Live = true
		live[i] = &twin
	}
	return live
}

// Find returns the system with that id, or nil.
func (systems Systems) Find(id string) *rules.System {
	if i := slices.IndexFunc(systems, func(s *rules.System) bool { return s.ID == id }); i >= 0 {
		return systems[i]
	}
	return nil
}

// IDs lists the systems' ids.
func (systems Systems) IDs() []string {
	ids := make([]string, len(systems))
	for i, system := range systems {
		ids[i] = system.ID
	}
	return ids
}

// Label names the step in a few words, as Undo does.
func (s *Step) Label(f *rules.Fight) string { return s.label(f) }

// Result is what a command came to. When Run fails, Fight is nil and the rest tells how far it got.
type Result struct {
	Fight *rules.Fight
	// Command gives this same result again: it names combatants by id and holds every answer used.
	Command   rules.Command
	Label     string // names the action for Undo and Redo
	Lines     []rules.Line
	Asked     []rules.Asked
	Decisions []rules.Decision
	Unused    []string // the names of answers that were never asked for
}

// Run plays a command on a copy of the fight. The command's own answers come first, and then those
// of more, which may be nil. It fails with *rules.Waiting, *rules.Refusal or rules.Problems.
func Run(f *rules.Fight, command rules.Command, more rules.Source) (Result, error) {
	return run(f, command, &script{answers: command.Answers, more: more})
}

// Rerun is Run for a command whose past has changed. A kept answer that no longer fits its
// question is asked for again. If the actor has been replaced, the new one takes over the old one's dice.
func Rerun(f *rules.Fight, command rules.Command, more rules.Source) (Result, error) {
	return run(f, command, &script{answers: command.Answers, more: more, rerun: true})
}

func run(f *rules.Fight, command rules.Command, answers *script) (Result, error) {
	step, err := Prepare(f, command)
	if err != nil {
		return Result{Command: command, Label: rules.Capital(command.Do)}, err
	}
	answers.actor, answers.targets = step.by, step.targets
	t := &rules.Table{Fight: f.Clone(), Source: answers}
	err = step.Play(t)
	result := Result{
		Command: step.Command, Label: step.label(f),
		Lines: t.Lines, Asked: t.Asked, Decisions: t.Decisions, Unused: answers.unused(),
	}
	result.Command.Answers = nil
	for _, asked := range t.Asked {
		result.Command.Answers = append(result.Command.Answers, asKept(asked.Answer, command.Answers))
	}
	if err == nil {
		t.Fight.TellTurn()
		result.Fight = t.Fight
		result.Lines = append(result.Lines, credit(command)...)
	}
	return result, err
}

// asKept gives an answer back the note of how a phone was shown it, which no Source passes on.
func asKept(answer rules.Answer, kept []rules.Answer) rules.Answer {
	for _, old := range kept {
		if old.Name == answer.Name && old.Owner == answer.Owner && old.Value == answer.Value {
			answer.Shown = old.Shown
			break
		}
	}
	return answer
}

// credit is the line that says who entered a command, unless the GM did.
func credit(command rules.Command) []rules.Line {
	switch {
	case command.EnteredBy == "":
		return nil
	case command.Amended:
		return []rules.Line{{Text: "Entered by " + command.EnteredBy + "'s player, and changed by the GM."}}
	}
	return []rules.Line{{Text: "Entered by " + command.EnteredBy + "'s player."}}
}
