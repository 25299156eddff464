package playerview

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// A result shows at most this many lines of what came of it.
const outcomeLines = 6

// Past is an action that has been played.
type Past struct {
	Answers []rules.Answer
	Lines   []rules.Line
}

// Roll is one roll that a character has made.
type Roll struct {
	Label, Dice, Total string
	Need               string // empty when there is none, or when it is secret
}

// Result is a character's rolls in its latest action that had any, and what came of them.
type Result struct {
	Character string
	Rolls     []Roll
	Outcome   []Line // the earliest first
	Unsettled bool   // the action is still waiting for someone else
}

// A posed question is one that has gone to the phone that holds a character.
type posed struct {
	character rules.ID
	ask       *Ask
}

// Show says how a roll is put to its owner's player.
func Show(q *rules.Question) rules.Shown {
	shown := rules.Shown{Label: q.Label, Dice: q.DiceName()}
	if !q.Secret {
		need, _ := q.Apparent()
		shown.Need = need.String()
	}
	return shown
}

func (t *Table) pose(q *rules.Question, id string, command rules.Command) {
	if q == nil || q.Owner == nil {
		return
	}
	i := slices.IndexFunc(t.seats, func(s seat) bool { return s.combatant == q.OwnerID() && s.Taken && s.own != nil })
	if i < 0 {
		return
	}
	owner := t.seats[i]
	if !q.Owner.Who().Hidden {
		t.shared.WaitingFor = owner.Name
	}
	shown := Show(q)
	ask := &Ask{
		ID: id, Character: owner.own.Name, Label: shown.Label, Need: shown.Need,
		Purpose: purpose(t.source.Fight, command, owner.combatant), Rolls: rollsOf(owner.combatant, command.Answers),
	}
	if q.Options == nil {
		ask.Dice, ask.Wanted, ask.Bonus = shown.Dice, q.Wanted(), q.Bonus()
	}
	if _, working := q.Apparent(); !q.Secret && len(working) > 1 {
		ask.Working = working.String()
	}
	for _, option := range q.Options {
		ask.Options = append(ask.Options, Option{string(option.Value), option.Label})
	}
	t.asks = append(t.asks, posed{owner.ID, ask})
}

func (t *Table) askOf(character rules.ID) *Ask {
	for _, p := range t.asks {
		if p.character == character {
			return p.ask
		}
	}
	return nil
}

// Asks reports whether a question has gone to one of these characters.
func (t *Table) Asks(held []rules.ID, question string) bool {
	return slices.ContainsFunc(t.asks, func(p posed) bool {
		return p.ask.ID == question && slices.Contains(held, p.character)
	})
}

func rollsOf(owner rules.ID, answers []rules.Answer) (rolls []Roll) {
	for _, answer := range answers {
		if shown := answer.Shown; answer.Owner == owner && shown != (rules.Shown{}) {
			rolls = append(rolls, Roll{shown.Label, shown.Dice, answer.Value.Say(), shown.Need})
		}
	}
	return rolls
}

// resultOf gives no outcome for an action that is under way, since its lines may yet be withheld.
func (t *Table) resultOf(s seat) (result Result, rolled bool) {
	if s.combatant == 0 || t.askOf(s.ID) != nil {
		return result, false
	}
	result.Character = s.own.Name
	result.Rolls = rollsOf(s.combatant, t.source.Waiting.Answers)
	for _, d := range t.source.Declarations {
		if d.Open() && result.Rolls == nil {
			result.Rolls = rollsOf(s.combatant, d.Command.Answers)
		}
	}
	if result.Rolls != nil {
		result.Unsettled = true
		return result, true
	}
	for _, past := range t.source.Past {
		result.Rolls = rollsOf(s.combatant, past.Answers)
		if result.Rolls == nil {
			continue
		}
		for _, line := range past.Lines {
			if line.Public != "" && !line.Turn && len(result.Outcome) < outcomeLines {
				result.Outcome = append(result.Outcome, Line{Text: line.Public, Tone: string(line.Tone)})
			}
		}
		return result, true
	}
	return result, false
}

// purpose tells a player what is going on in the action that asks for a roll. Nothing of a foe's sheet is in it.
func purpose(f *rules.Fight, command rules.Command, owner rules.ID) string {
	action, actors := f.System.Action(command.Do), named(f, command.Args["by"])
	if action == nil || len(actors) == 0 {
		return ""
	}
	by, targets := actors[0], named(f, command.Args["target"])
	power := powers.Find(by, command.Args["power"])
	attacks := command.Do == doAttack || action.By == rules.Several
	if by.Who().ID == owner {
		whom := namesFor(f, owner, targets)
		switch {
		case attacks:
			return fmt.Sprintf("You attack %s%s.", whom, withWeapon(f, by, command.Args["with"].Text()))
		case power != nil && power.Name != "" && whom != "":
			return fmt.Sprintf("You use %s on %s.", power.Name, whom)
		case power != nil && power.Name != "":
			return fmt.Sprintf("You use %s.", power.Name)
		case whom != "":
			return fmt.Sprintf("%s: %s.", action.Label, whom)
		}
		return action.Label + "."
	}
	actor := rules.Capital(f.PublicName(by.Who()))
	switch {
	case targets != nil && !slices.Contains(targets, f.Member(owner)):
		return ""
	case len(actors) > 1:
		return "You are under attack."
	case attacks:
		return actor + " attacks you."
	case command.Do == doHit:
		return actor + " hits you."
	case power == nil || (power.Effect != nil && power.Effect.Secret):
		return ""
	case by.Who().Player && by.Who().Open() && power.Name != "":
		return fmt.Sprintf("%s uses %s.", actor, power.Name)
	}
	return actor + " uses a power."
}

// named looks up the combatants that a prepared command names by id.
func named(f *rules.Fight, who rules.Value) (members []rules.Member) {
	for _, id := range who.List() {
		if m := f.Member(rules.ID(id.Int())); m != nil {
			members = append(members, m)
		}
	}
	return members
}

// namesFor names combatants to one character's player. However many are hidden, they are one "something".
func namesFor(f *rules.Fight, reader rules.ID, members []rules.Member) string {
	var names []string
	for _, m := range members {
		switch who := m.Who(); {
		case who.ID == reader:
			names = append(names, "yourself")
		case !who.Hidden:
			names = append(names, f.PublicName(who))
		}
	}
	switch {
	case len(members) == 0:
		return ""
	case names == nil:
		return rules.Something
	}
	return rules.And(names)
}

func withWeapon(f *rules.Fight, by rules.Member, with string) string {
	arms := f.Arms(by)
	for _, arm := range arms {
		meant := rules.SameName(arm.With, with) || (with == "" && len(arms) == 1)
		if meant && arm.With != "" && arm.Label != doAttack {
			return " with your " + arm.Label
		}
	}
	return ""
}

// NoteRollsAgain brings the notes of NoteRolls up to date, after a correction that may have changed what a roll needs.
func NoteRollsAgain(result referee.Result) rules.Command {
	command := result.Command
	for i := range result.Asked {
		if command.Answers[i].Shown.Label != "" {
			command.Answers[i].Shown = Show(&result.Asked[i].Question)
		}
	}
	return command
}

// NoteRolls returns a result's command, with a note on each roll that went to a phone of how it was shown there.
func NoteRolls(result referee.Result, onPhone func(*rules.Question) bool) rules.Command {
	command := result.Command
	for i := range result.Asked {
		if q := &result.Asked[i].Question; q.Options == nil && onPhone(q) && command.Answers[i].Value.Given() {
			command.Answers[i].Shown = Show(q)
		}
	}
	return command
}
