package referee

import (
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// Step is a command that has been checked against a fight, and can be played on any copy of it.
type Step struct {
	Command       rules.Command
	action        *rules.Action
	by            rules.ID
	actors        []rules.ID // by is the first
	targets, half []rules.ID
	args          rules.Values
	decoded       rules.Args // args, with any amount that is still dice as 0
}

// FieldsOf lists every field that a step of this action may have.
func FieldsOf(action *rules.Action) rules.Fields {
	var fields rules.Fields
	if action.By != rules.Nobody {
		fields = append(fields, rules.Field{
			Name: "by", Label: "Actor", Kind: rules.KindWho, Required: action.By >= rules.One,
		})
	}
	if action.Target != rules.Nobody {
		fields = append(fields, rules.Field{
			Name: "target", Label: "Target", Kind: rules.KindWho,
			Required: action.Target != rules.Optional && action.Fields.WithTrait(rules.TraitInsteadOfTarget) == nil,
		})
	}
	if TakesHalf(action) {
		fields = append(fields, rules.Field{Name: "half", Label: "Half damage", Kind: rules.KindWho})
	}
	return append(fields, action.Fields...)
}

// TakesHalf reports whether some of an action's targets can take half damage.
func TakesHalf(action *rules.Action) bool {
	return action.Target == rules.Several && action.Fields.WithTrait(rules.TraitHalvable) != nil
}

func refusal(format string, args ...any) *rules.Refusal {
	return &rules.Refusal{Reason: fmt.Sprintf(format, args...)}
}

// Prepare checks a command's fields and looks up its combatants.
func Prepare(f *rules.Fight, command rules.Command) (*Step, error) {
	action := f.System.Action(command.Do)
	if action == nil {
		return nil, refusal("%s has no step called “%s”.", f.System.Name, command.Do)
	}
	args, problems := FieldsOf(action).Read(command.Args)
	if problems != nil {
		return nil, problems
	}
	if !action.Raw {
		args = args.With(nil)
	}
	step := &Step{Command: command, action: action}
	if err := step.cast(f, args); err != nil {
		return nil, err
	}
	// A newcomer's id is pinned, so that later steps still mean it when an earlier step is corrected.
	if lacksIDs(action, args) {
		pinIDs(action, args, []rules.ID{firstFreeID(f, action, args, 0)})
	}
	step.Command.Args, step.args = args, args
	if !action.Raw {
		step.args = action.Fields.WithDefaults(args)
	}
	step.decoded = action.Args.Decode(step.args)
	return step, nil
}

// cast looks up every combatant that the arguments name, and rewrites them as ids.
func (s *Step) cast(f *rules.Fight, args rules.Values) error {
	ids := map[string][]rules.ID{}
	for _, field := range FieldsOf(s.action) {
		if field.Kind != rules.KindWho {
			continue
		}
		found, err := lookUp(f, args[field.Name])
		if err != nil {
			return err
		}
		ids[field.Name] = found
		switch len(found) {
		case 0:
			delete(args, field.Name)
		case 1:
			args[field.Name] = rules.Int(int(found[0]))
		default:
			args[field.Name] = rules.Encode(found)
		}
	}
	s.targets, s.half = ids["target"], ids["half"]
	switch {
	case len(ids["by"]) > 1 && s.action.By != rules.Several:
		return rules.Invalid("by", "name one combatant")
	case len(s.targets) > 1 && s.action.Target != rules.Several:
		return rules.Invalid("target", "this takes one target")
	case slices.ContainsFunc(s.half, func(id rules.ID) bool { return !slices.Contains(s.targets, id) }):
		return rules.Invalid("half", "only a target can take half damage")
	case len(ids["by"]) > 0:
		s.by, s.actors = ids["by"][0], ids["by"]
	}
	return nil
}

func lookUp(f *rules.Fight, who rules.Value) ([]rules.ID, error) {
	var ids []rules.ID
	for _, v := range who.List() {
		m := f.Member(rules.ID(v.Int()))
		if v.IsText() {
			m = f.Named(v.Text())
		}
		switch {
		case m == nil && v.IsText():
			return nil, refusal("Nobody in this fight is called “%s”.", v.Text())
		case m == nil:
			return nil, refusal("Combatant %s is not in this fight.", v)
		case !slices.Contains(ids, m.Who().ID):
			ids = append(ids, m.Who().ID)
		}
	}
	return ids, nil
}

// Play runs the step on the table's fight.
func (s *Step) Play(t *rules.Table) error {
	t.Overrule, t.Anyway, t.FromFile = s.Command.Overrule, s.Command.Anyway, s.Command.FromFile
	return t.Play(func() {
		calls, veterans := s.calls(t.Fight), len(t.Fight.Members)
		for _, call := range calls {
			check(t, s.action, call)
		}
		if !s.goesAhead(t, calls[0].By) {
			t.Look()
			return
		}
		args, decoded := s.args, s.decoded
		rolled := !s.action.Raw && holdsDice(s.action.Fields, args)
		if rolled {
			args = rollAmounts(t, s.action.Fields, args, calls[0].By)
			decoded = s.action.Args.Decode(args)
		}
		if s.action.Together || s.action.By == rules.Several {
			calls = calls[:1]
			calls[0].Actors, calls[0].Targets = membersOf(t.Fight, s.actors), membersOf(t.Fight, s.targets)
		}
		for _, call := range calls {
			call.Args, call.Rolled = decoded, rolled
			if call.Target != nil && slices.Contains(s.half, call.Target.Who().ID) {
				amount := s.action.Fields.WithTrait(rules.TraitHalvable).Name
				whole := args[amount].Int()
				t.Log("", "%s takes half of %d: %d.", call.Target, whole, whole/2)
				call.Args = s.action.Args.Decode(args.With(rules.Values{amount: rules.Int(whole / 2)}))
			}
			s.action.Run(t, call)
		}
		if by := calls[0].By; by != nil && s.action.Acts && s.action.By != rules.Several {
			repeater, repeats := by.(rules.Repeater)
			by.Who().Acted = !repeats || !repeater.ActsAgain()
		}
		for _, m := range t.Fight.Members {
			t.EndLapsedEffects(m)
		}
		lookRound(t, t.Fight.Members[min(veterans, len(t.Fight.Members)):])
	})
}

// goesAhead plays whatever the system puts before a deed.
func (s *Step) goesAhead(t *rules.Table, by rules.Member) bool {
	preparer, prepares := t.Fight.Game.(rules.Preparer)
	if !prepares || by == nil || !s.action.Acts || s.action.By == rules.Several {
		return true
	}
	return preparer.BeforeActing(t, by, s.action.Do)
}

func membersOf(f *rules.Fight, ids []rules.ID) []rules.Member {
	members := make([]rules.Member, len(ids))
	for i, id := range ids {
		members[i] = f.Member(id)
	}
	return members
}

// calls makes one call for each target, or a single one without.
func (s *Step) calls(f *rules.Fight) []rules.Call {
	calls := make([]rules.Call, max(1, len(s.targets)))
	for i := range calls {
		calls[i] = rules.Call{By: f.Member(s.by), Args: s.decoded}
		if len(s.targets) > 0 {
			calls[i].Target = f.Member(s.targets[i])
		}
	}
	return calls
}

func check(t *rules.Table, action *rules.Action, call rules.Call) {
	lone := call.By
	if action.By == rules.Several {
		lone = nil // the action passes over those of its actors who cannot act
	}
	if t.Fight.Ended && !action.AfterEnd {
		t.Refuse("This fight has ended. Reopen it first.")
	}
	for _, m := range []rules.Member{lone, call.Target} {
		if m == nil || m.Who().Standing != rules.Removed || action.ReachesRemoved {
			continue
		}
		if t.Fight.Camp {
			t.Refuse("%s has retired from the party. Bring them back first.", m)
		}
		t.Refuse("%s has been removed from the fight.", m)
	}
	if lone != nil && action.Acts && lone.Who().Standing != rules.Present {
		t.Forbid("", "%s has %s.", lone, lone.Who().Standing)
	}
	if action.Check != nil {
		action.Check(t, call)
	}
}

func holdsDice(fields rules.Fields, args rules.Values) bool {
	for i := range fields {
		if fields[i].Kind == rules.KindAmount && args[fields[i].Name].IsText() {
			return true
		}
	}
	return false
}

// rollAmounts turns the dice in amount fields into numbers.
func rollAmounts(t *rules.Table, fields rules.Fields, args rules.Values, owner rules.Member) rules.Values {
	for _, field := range fields {
		if v := args[field.Name]; field.Kind == rules.KindAmount && v.IsText() {
			roll := rules.As[dice.Expr](v)
			total := t.Roll(rules.Question{Name: field.Name, Label: field.Label, Owner: owner, Dice: roll, Given: true})
			t.Log("", "%s: %s comes to %d.", field.Label, roll, total)
			args = args.With(rules.Values{field.Name: rules.Int(max(total, field.Min))})
		}
	}
	return args
}

// label names the step in a few words, such as "Hit: Mara → Lion, 11".
func (s *Step) label(f *rules.Fight) string {
	var cast, details []string
	if len(s.actors) > 1 {
		cast = append(cast, rules.Count(len(s.actors), "actor"))
	} else if by := f.Member(s.by); by != nil {
		cast = append(cast, by.Who().Name)
	}
	if len(s.targets) > 1 {
		cast = append(cast, rules.Count(len(s.targets), "target"))
	} else if len(s.targets) == 1 {
		cast = append(cast, f.Member(s.targets[0]).Who().Name)
	}
	if cast != nil {
		details = append(details, strings.Join(cast, " → "))
	}
	for _, field := range s.action.Fields {
		v := s.Command.Args[field.Name]
		switch {
		case !v.Given() || v.IsList() || field.Unlisted:
		case field.Kind == rules.KindPower:
			details = append(details, field.Say(v))
		case field.Required || field.Trait == rules.TraitMain:
			details = append(details, v.Say())
		}
	}
	if span := DurationOf(s.Command.Args).Total(); span > 0 && s.action.PassesTime {
		details = append(details, rules.Seconds(span).String())
	}
	if details == nil {
		return s.action.Label
	}
	return s.action.Label + ": " + strings.Join(details, ", ")
}
