package referee

import (
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// The names of the shared steps that other packages give or recognise.
const (
	DoAdd           = "add"
	DoEdit          = "edit"
	DoCopy          = "copy"
	DoJoin          = "join"
	DoTie           = "tie"
	DoUntie         = "untie"
	DoReturn        = "return"
	DoRetire        = "retire"
	DoStanding      = "standing"
	DoSide          = "side"
	DoOptions       = "options"
	DoNote          = "note"
	DoStart         = "start"
	DoBegin         = "begin"
	DoNext          = "next"
	DoWait          = "wait"
	DoRest          = "rest"
	DoBonus         = "bonus"
	DoRemoveBonus   = "remove_bonus"
	DoAward         = "award"
	DoWithdrawAward = "withdraw_award"
	DoMove          = "move"
	DoPlace         = "place"
	DoLift          = "lift"
	DoPaint         = "paint"
	DoVeil          = "veil"
	DoMap           = "map"
	DoDoor          = "door"
	DoFog           = "fog"
	DoUncover       = "uncover"
	DoCover         = "cover"
	DoPicture       = "picture"
	DoFitPicture    = "fit_picture"
	DoNudge         = "nudge"
	DoLoadMap       = "load_map"
)

// MaxNoteLength is the most characters in a line that the GM writes in the log.
const MaxNoteLength = 300

func idValue(id rules.ID) rules.Value { return rules.Int(int(id)) }

// commandOn makes a command for some targets. Prepare stores a list of one as a lone id.
func commandOn(do string, targets []rules.ID, args rules.Values) rules.Command {
	args = cloneArgs(args)
	args["target"] = rules.Encode(targets)
	if len(targets) == 1 {
		args["target"] = idValue(targets[0])
	}
	return rules.Command{Do: do, Args: args}
}

// Adding is how a sheet is added. Whatever is left at zero is left to the sheet.
type Adding struct {
	Carried string // the wounds and effects that it starts with, from Pack
	Count   int
	Side    string
	Hidden  bool
	ID      rules.ID // the first newcomer's
	Exact   bool     // keep the name as it is, and refuse it if it is taken
}

// AddCommand adds combatants with this sheet.
func AddCommand(sheet rules.Values, how Adding) rules.Command {
	args := sheet.With(nil)
	if how.Count != 0 {
		args["count"] = rules.Int(how.Count)
	}
	if how.Side != "" {
		args["side"] = rules.Text(how.Side)
	}
	if how.Hidden {
		args["hidden"] = rules.Bool(true)
	}
	if how.ID != 0 {
		args["id"] = idValue(how.ID)
	}
	if how.Exact {
		args["exact"] = rules.Bool(true)
	}
	if how.Carried != "" {
		args["carried"] = rules.Text(how.Carried)
	}
	return rules.Command{Do: DoAdd, Args: args}
}

// EditCommand changes the named parts of a sheet. Null clears one.
func EditCommand(target rules.ID, changes rules.Values) rules.Command {
	return commandOn(DoEdit, []rules.ID{target}, changes)
}

// CopyCommand adds unhurt copies of a combatant.
func CopyCommand(target rules.ID, count int) rules.Command {
	return commandOn(DoCopy, []rules.ID{target}, rules.Values{"count": rules.Int(count)})
}

// JoinCommand brings characters in just as they are.
func JoinCommand(travellers []Traveller) rules.Command {
	return rules.Command{Do: DoJoin, Args: rules.Values{"characters": rules.Encode(travellers)}}
}

// TieCommand makes combatants part of the lasting party.
func TieCommand(ties []Tying) rules.Command {
	return rules.Command{Do: DoTie, Args: rules.Values{"ties": rules.Encode(ties)}}
}

// UntieCommand stops what happens to these combatants from reaching the party.
func UntieCommand(targets ...rules.ID) rules.Command { return commandOn(DoUntie, targets, nil) }

// Homecoming is what a fight gives back to the camp.
type Homecoming struct {
	Title      string      `json:"fight"`
	Travellers []Traveller `json:"characters"`
	Seconds    int         `json:"seconds"`          // added to the camp's clock; negative when taken back
	Undone     bool        `json:"undone,omitempty"` // this takes an earlier return back
}

// ReturnCommand writes a fight's outcome into the camp.
func ReturnCommand(back Homecoming) rules.Command {
	return rules.Command{Do: DoReturn, Args: rules.ValuesOf(back)}
}

// RetireCommand takes characters out of the party. StandingCommand with rules.Present brings them back.
func RetireCommand(targets ...rules.ID) rules.Command { return commandOn(DoRetire, targets, nil) }

// StandingCommand marks combatants as present, fled, surrendered or removed.
func StandingCommand(standing rules.Standing, targets ...rules.ID) rules.Command {
	if standing == rules.Present {
		standing = "present"
	}
	return commandOn(DoStanding, targets, rules.Values{"as": rules.Text(string(standing))})
}

// WithRetiring turns a command that would delete characters from the camp into one that retires them.
// Any other command comes back as it is.
func WithRetiring(f *rules.Fight, command rules.Command) rules.Command {
	if f.Camp && command.Do == DoStanding && rules.Fold(command.Args["as"].Text()) == string(rules.Removed) {
		command.Do, command.Args = DoRetire, command.Args.With(rules.Values{"as": rules.Null})
	}
	return command
}

// WithDisowned names those targets of a "side" command who stop being players' characters as they go over.
func WithDisowned(command rules.Command, disowned []rules.ID) rules.Command {
	if len(disowned) > 0 {
		command.Args = command.Args.With(rules.Values{"disowned": rules.Encode(disowned)})
	}
	return command
}

// OptionsCommand changes the rule system's options from here on.
func OptionsCommand(options rules.Values) rules.Command {
	return rules.Command{Do: DoOptions, Args: options}
}

// NoteCommand writes a line in the GM's log, cut to MaxNoteLength.
func NoteCommand(text string) rules.Command {
	return rules.Command{Do: DoNote, Args: rules.Values{"text": rules.Text(fmt.Sprintf("%.*s", MaxNoteLength, text))}}
}

// NextCommand ends the turn.
func NextCommand() rules.Command { return rules.Command{Do: DoNext} }

// Duration is a span of game time, in the units in which it was given.
type Duration struct {
	Seconds int `json:"seconds,omitempty"`
	Minutes int `json:"minutes,omitempty"`
	Hours   int `json:"hours,omitempty"`
	Days    int `json:"days,omitempty"`
}

// DurationOf picks the seconds, minutes, hours and days out of values that have been read.
func DurationOf(values rules.Values) Duration {
	return Duration{values["seconds"].Int(), values["minutes"].Int(), values["hours"].Int(), values["days"].Int()}
}

// Total is the whole span in seconds.
func (d Duration) Total() int64 {
	return int64(d.Seconds) + int64(d.Minutes)*rules.Minute + int64(d.Hours)*rules.Hour + int64(d.Days)*rules.Day
}

// WaitCommand lets time pass.
func WaitCommand(span Duration) rules.Command {
	return rules.Command{Do: DoWait, Args: rules.ValuesOf(span)}
}

// RestCommand lets time pass, and then heals.
func RestCommand(span Duration) rules.Command {
	return rules.Command{Do: DoRest, Args: rules.ValuesOf(span)}
}

// WithRestRate has a rest heal so many points for every so many hours, unless it has a rate of its own.
func WithRestRate(command rules.Command, points, hours int) rules.Command {
	command.Args = rules.Values{"points": rules.Int(points), "every": rules.Int(hours)}.With(command.Args)
	return command
}

// WithAway names the characters who are in a fight while a command passes time in the camp.
func WithAway(command rules.Command, away []rules.ID) rules.Command {
	command.Args = command.Args.With(rules.Values{"away": rules.Encode(away)})
	return command
}

// BonusCommand gives experience of the GM's own.
func BonusCommand(bonus rules.Bonus, targets ...rules.ID) rules.Command {
	return commandOn(DoBonus, targets, rules.ValuesOf(bonus))
}

// AwardCommand gives an ended fight's experience to the party.
func AwardCommand() rules.Command { return rules.Command{Do: DoAward} }

// Walk is where a token is to go.
type Walk struct {
	To  hex.Hex   `json:"to"`
	Via []hex.Hex `json:"via,omitempty"`
	// ByPlayer has the path chosen from what the players know. The walk stops short at whatever else is in the way.
	ByPlayer bool `json:"by_player,omitempty"`
}

// MoveCommand moves a token, at whatever that costs.
func MoveCommand(target rules.ID, to hex.Hex) rules.Command { return WalkCommand(target, Walk{To: to}) }

// WalkCommand is MoveCommand with more to say about the way.
func WalkCommand(target rules.ID, walk Walk) rules.Command {
	return commandOn(DoMove, []rules.ID{target}, rules.ValuesOf(walk))
}

// PlaceCommand puts a token down at no cost.
func PlaceCommand(target rules.ID, to hex.Hex) rules.Command {
	return commandOn(DoPlace, []rules.ID{target}, rules.Values{"to": rules.Encode(to)})
}
