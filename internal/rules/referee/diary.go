package referee

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
)

// The steps that keep the camp's dates.
const (
	DoRemind   = "remind"
	DoReminded = "reminded"
	DoSession  = "session"
)

// ReminderField is what a reminder says.
var ReminderField = rules.Field{Name: "text", Label: "Remind me that", Required: true, Max: 200}

type remindArgs struct {
	Text   string `json:"text"`
	Number int    `json:"number"`
	Day    int    `json:"day"`
	Second int    `json:"second"` // of that day
}

type remindedArgs struct {
	Number int  `json:"number"`
	Done   bool `json:"done"`
}

type sessionArgs struct {
	Open    bool `json:"open"`
	Earlier int  `json:"earlier"`
}

var reminderNumber = rules.Field{
	Name: "number", Label: "Reminder", Kind: rules.KindNumber, Required: true, Min: 1, Max: maxID, Unlisted: true,
}

var diarySteps = []rules.Action{
	{
		Do: DoRemind, Label: "Set a reminder", Place: rules.PlaceOwn, NotCopied: true, Check: inCamp, Run: remind,
		Args: rules.Takes[remindArgs](),
		Fields: rules.Fields{
			ReminderField, reminderNumber,
			{Name: "day", Label: "Day", Kind: rules.KindNumber, Required: true, Min: 1, Max: maxID, Unlisted: true},
			{Name: "second", Label: "Second", Kind: rules.KindNumber, Max: rules.Day - 1, Unlisted: true},
		},
	},
	{
		Do: DoReminded, Label: "Tick off a reminder", Place: rules.PlaceOwn, NotCopied: true, Check: inCamp, Run: reminded,
		Args:   rules.Takes[remindedArgs](),
		Fields: rules.Fields{reminderNumber, {Name: "done", Label: "Done", Kind: rules.KindFlag, Unlisted: true}},
	},
	{
		Do: DoSession, Label: "Start or end a session", Place: rules.PlaceOwn, NotCopied: true, Check: inCamp, Run: session,
		Args: rules.Takes[sessionArgs](),
		Fields: rules.Fields{
			{Name: "open", Label: "It starts", Kind: rules.KindFlag, Unlisted: true},
			{Name: "earlier", Label: "Earlier fights", Kind: rules.KindNumber, Required: true, Max: maxID, Unlisted: true},
		},
	},
}

// RemindCommand sets a new reminder in this camp.
func RemindCommand(camp *rules.Fight, at rules.Moment, text string) rules.Command {
	number := 1
	for _, r := range camp.Home.Reminders {
		number = max(number, r.Number+1)
	}
	return rules.Command{Do: DoRemind, Args: rules.ValuesOf(remindArgs{text, number, at.Day(), int(at % rules.Day)})}
}

// RemindedCommand ticks off a reminder, or brings it back.
func RemindedCommand(number int, done bool) rules.Command {
	return rules.Command{Do: DoReminded, Args: rules.ValuesOf(remindedArgs{number, done})}
}

// SessionCommand starts a session, or ends the one that is open. See rules.Session for earlier.
func SessionCommand(open bool, earlier int) rules.Command {
	return rules.Command{Do: DoSession, Args: rules.ValuesOf(sessionArgs{open, earlier})}
}

// remind makes room, if it must, by forgetting the earliest reminder that has been ticked off.
func remind(t *rules.Table, c rules.Call) {
	args, all := rules.ArgsOf[remindArgs](c), slices.Clone(t.Fight.Home.Reminders)
	if len(all) >= rules.MaxReminders {
		done := slices.IndexFunc(all, func(r rules.Reminder) bool { return r.Done })
		if done < 0 {
			t.Refuse("A campaign holds at most %d reminders. Tick some off first.", rules.MaxReminders)
		}
		all = slices.Delete(all, done, done+1)
	}
	at := rules.Moment(args.Day-1)*rules.Day + rules.Moment(args.Second)
	all = append(all, rules.Reminder{Number: args.Number, At: at, Text: args.Text})
	slices.SortStableFunc(all, func(a, b rules.Reminder) int { return cmp.Compare(a.At, b.At) })
	t.Fight.Home.Reminders = all
	t.Log("", "A reminder is set: %s", args.Text)
}

func reminded(t *rules.Table, c rules.Call) {
	args, all := rules.ArgsOf[remindedArgs](c), slices.Clone(t.Fight.Home.Reminders)
	i := slices.IndexFunc(all, func(r rules.Reminder) bool { return r.Number == args.Number })
	if i < 0 {
		t.Refuse("There is no such reminder.")
	}
	all[i].Done = args.Done
	t.Fight.Home.Reminders = all
	if args.Done {
		t.Log("", "A reminder is ticked off: %s", all[i].Text)
	} else {
		t.Log("", "A reminder is brought back: %s", all[i].Text)
	}
}

func session(t *rules.Table, c rules.Call) {
	args, s := rules.ArgsOf[sessionArgs](c), &t.Fight.Home.Session
	switch {
	case args.Open && s.Open:
		t.Refuse("Session %d has already begun.", s.Number)
	case args.Open:
		*s = rules.Session{Number: s.Number + 1, Open: true, Began: rules.Moment(t.Fight.Clock), Earlier: args.Earlier}
		t.Log("", "Session %d begins.", s.Number).Public(nil, "Session %d begins.", s.Number)
	case !s.Open:
		t.Refuse("No session has begun.")
	default:
		s.Open = false
		t.Log("", "Session %d ends.", s.Number).Public(nil, "Session %d ends.", s.Number)
	}
}
