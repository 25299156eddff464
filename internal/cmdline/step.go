package cmdline

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// step makes the command for a verb, the combatants named with it, and the remaining words.
func (p *parser) step(v *verb, named *cast, rest []word) Reading {
	action, by, targets := v.action, p.By, p.Targets
	var half []rules.Member
	if named != nil && len(named.targets) > 0 {
		half = named.half
		switch {
		case action.Target != rules.Nobody:
			targets = named.targets
		case action.By != rules.Nobody && len(named.targets) == 1 && !p.aimed:
			by = named.targets[0]
		default:
			return unread("“%s” takes no target.", action.Label)
		}
	} else if action.Target == rules.Optional {
		targets = nil
	}

	// Whoever was last chosen to strike is not taken for the healer of the other side.
	if action.Do == "heal" && !p.aimed && by != nil && len(targets) > 0 && targets[0].Who().Side != by.Who().Side {
		by = nil
	}

	// Nor is anyone taken to strike themselves, unless the line says so.
	if referee.TakesHalf(action) && !p.aimed && len(targets) == 1 && targets[0] == by {
		by = nil
	}

	args, form := v.args.With(nil), referee.OfferOf(p.Fight, action, by, first(targets))
	var err error
	if action.Do == "add" {
		args, err = p.readAdd(rest)
	} else {
		err = p.fill(args, mergeFields(form.Fields, action.Fields), rest)
	}
	if err != nil {
		return unread("%s", err)
	}
	reading := Reading{
		Kind: Step, By: cmp.Or(by, p.By), Targets: targets, Command: rules.Command{Do: action.Do, Args: args},
	}
	reading.Summary = summary(action, by, targets, half, args, action.Do == "add")
	if by != nil && action.By != rules.Nobody {
		args["by"] = ids([]rules.Member{by})
	}
	if len(targets) > 0 && action.Target != rules.Nobody {
		args["target"] = ids(targets)
	}
	if len(half) > 0 {
		if !referee.TakesHalf(action) {
			return unread("Only damage can be halved.")
		}
		args["half"] = ids(half)
	}
	if _, err := referee.Prepare(p.Fight, reading.Command); err != nil {
		return Reading{Problem: explain(action, err), Summary: reading.Summary}
	}
	return reading
}

func first(members []rules.Member) rules.Member {
	if len(members) == 0 {
		return nil
	}
	return members[0]
}

func ids(members []rules.Member) rules.Value {
	list := make([]rules.ID, len(members))
	for i, m := range members {
		list[i] = m.Who().ID
	}
	return rules.Encode(list)
}

var setByTheProgram = []rules.Trait{rules.TraitFirstID, rules.TraitEachID, rules.TraitNewPlay}

// mergeFields lists the fields on offer, and then those that the form leaves out.
// If the GM types one of the latter, the rules say why it does not apply.
func mergeFields(offered, all rules.Fields) rules.Fields {
	merged := slices.Clone(offered)
	for _, field := range all {
		if offered.Find(field.Name) == nil && !slices.Contains(setByTheProgram, field.Trait) {
			merged = append(merged, field)
		}
	}
	return merged
}

func explain(action *rules.Action, err error) string {
	problems, ok := errors.AsType[rules.Problems](err)
	if !ok {
		return err.Error()
	}
	problem := problems[0]
	switch field := referee.FieldsOf(action).Find(problem.Field); {
	case problem.Field == "by":
		return "Say who acts, as in “mara > …”."
	case field != nil:
		return fmt.Sprintf("%s: %s.", field.Label, problem.Message)
	}
	return rules.Capital(problems.Error()) + "."
}

// summary says a command back in full, such as "Hit: Mara → Goblin 2 · damage 2d6+1".
func summary(
	action *rules.Action, by rules.Member, targets, half []rules.Member, args rules.Values, brief bool,
) string {
	var who []string
	if by != nil && action.By != rules.Nobody {
		who = append(who, by.Who().Name)
	} else if action.Do == "hit" {
		who = append(who, "no attacker")
	}
	if len(targets) > 0 && action.Target != rules.Nobody {
		who = append(who, rules.Names(targets))
	}
	var parts []string
	if who != nil {
		parts = append(parts, strings.Join(who, " → "))
	}
	for _, field := range action.Fields {
		v := args[field.Name]
		if clean, problems := field.Read(v); problems == nil {
			v = clean
		}
		label := strings.ToLower(field.Label)
		switch {
		case !v.Given() || (brief && (field.More || v == field.Default || v.IsList() || v.IsRecord() || v == "false")):
		case field.Kind == rules.KindFlag && v.Bool():
			parts = append(parts, label)
		case field.Kind == rules.KindChoices:
			parts = append(parts, label+" "+rules.And(rules.As[[]string](v)))
		default:
			parts = append(parts, label+" "+v.Say())
		}
	}
	if len(half) > 0 {
		parts = append(parts, "half for "+rules.Names(half))
	}
	if parts == nil {
		return action.Label
	}
	return action.Label + ": " + strings.Join(parts, " · ")
}
