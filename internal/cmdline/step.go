package cmdline

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// A plan is a step as far as its line has been read.
type plan struct {
	action        *rules.Action
	by            rules.Member   // nil if there is none, or several
	actors        []rules.Member // all who act
	targets, half []rules.Member
	targetsNamed  bool // and not taken from the screen
	args          rules.Values
	notes         []string
	brief         bool // args is a stored sheet, of which the summary gives only the main figures
}

// step makes the command for a verb, the combatants named with it, and the remaining words.
func (p *parser) step(v *verb, named *cast, rest []word) Reading {
	if at, aimed := p.readAim(rest); aimed && v.deed != nil && v.deed.power != nil {
		if named != nil && len(named.targets) > 0 {
			return unread("Name the targets, or aim it, and not both.")
		}
		return p.aimedStep(v, at)
	}
	s := &plan{action: v.action, by: p.By, targets: p.Targets, args: v.args.With(nil)}
	if problem := p.castStep(v, s, named); problem != nil {
		return *problem
	}
	if together := groupAttack(p.Fight.System); together != nil && (s.action.Do == doAttack || s.action == together) {
		words, routine := cutRoutine(rest)
		if routine || (p.aimed && (p.several != nil || len(s.targets) > 1)) {
			s.action, rest = together, words
		}
	}
	if p.several != nil && s.action.By != rules.Several && s.action.By != rules.Nobody {
		return p.onlyOne(s.action)
	}
	if len(s.targets) > 1 && s.action.Target != rules.Several && s.action.Target != rules.Nobody {
		return p.oneTarget(s, named)
	}
	form := referee.OfferOf(p.Fight, s.action, s.by, first(s.targets))
	if err := p.readFields(v, s, form.Fields, rest); err != nil {
		doubt, _ := errors.AsType[doubt](err)
		return Reading{Problem: err.Error(), Choices: doubt.choices}
	}
	p.settleActors(s)

	reading := Reading{Kind: Step, By: cmp.Or(s.by, p.By), Targets: s.targets, Summary: s.summary(p.Fight, form.Fields)}
	if len(s.actors) > 0 {
		s.args["by"] = ids(s.actors)
	}
	if len(s.targets) > 0 && s.action.Target != rules.Nobody {
		s.args["target"] = ids(s.targets)
	}
	if len(s.half) > 0 {
		if !referee.TakesHalf(s.action) {
			return unread("Only damage can be halved.")
		}
		s.args["half"] = ids(s.half)
	}
	reading.Command = rules.Command{Do: s.action.Do, Args: s.args}
	prepared, err := referee.Prepare(p.Fight, reading.Command)
	if err != nil {
		return Reading{Problem: explain(s.action, err), Summary: reading.Summary}
	}
	reading.Notes = append(s.notes, p.notes(v, s, prepared.Command.Args)...)
	if s.action.Do == doAttack && groupAttack(p.Fight.System) != nil && len(rest) == 0 && v.deed == nil &&
		len(s.by.Sheet()["attacks"].List()) > 1 {
		reading.Notes = append(reading.Notes, "One attack. Add “all” for the whole routine.")
	}
	return reading
}

// castStep gives the named combatants their parts in a step. It returns what stands in the way, or nil.
func (p *parser) castStep(v *verb, s *plan, named *cast) *Reading {
	action := s.action
	s.targetsNamed = named != nil && len(named.targets) > 0
	switch {
	case !s.targetsNamed && action.Target == rules.Optional:
		s.targets = nil
	case !s.targetsNamed && action.Target == rules.Several && action.Applies != nil && powerField(action) == nil:
		// "osric turn undead" is for all whom it can affect, unless some of them are chosen.
		open := func(m rules.Member) bool { return action.Applies(rules.Call{By: s.by, Target: m}) }
		if !slices.ContainsFunc(s.targets, open) {
			s.targets = stillThere(p.those(func(m rules.Member) bool { return open(m) && !m.Who().Hidden }))
		}
	case !s.targetsNamed:
	case action.Target != rules.Nobody || v.deed != nil && v.deed.power != nil:
		s.targets, s.half = named.targets, named.half
	case action.By != rules.Nobody && len(named.targets) == 1 && !p.aimed:
		s.by, s.half = named.targets[0], named.half
	case action.PassesTime && slices.Equal(named.targets, stillThere(p.group(referee.Party))):
	default:
		reading := unread("“%s” takes no target.", action.Label)
		return &reading
	}

	// Whoever was last chosen to strike is not taken for the healer of the other side.
	opposed := s.by != nil && len(s.targets) > 0 && s.targets[0].Who().Side != s.by.Who().Side
	if action.Do == "heal" && !p.aimed && opposed {
		s.by = nil
	}
	// Nor is anyone taken to strike themselves, unless the line says so.
	if referee.TakesHalf(action) && !p.aimed && len(s.targets) == 1 && s.targets[0] == s.by {
		s.by = nil
	}
	return p.aimPower(v, s)
}

// readFields reads the words that are neither the verb nor names.
func (p *parser) readFields(v *verb, s *plan, offered rules.Fields, words []word) (err error) {
	fields := mergeFields(offered, s.action.Fields)
	words, err = p.readMapWords(s, words)
	if err != nil {
		return err
	}
	switch do := s.action.Do; {
	case do == referee.DoAdd:
		return p.readNewcomer(s, words)
	case do == powers.DoSave:
		return p.readSave(s, fields, words)
	case do == powers.DoEffect && (v.implied || p.saysMoreThanASpan(words)):
		s.args, err = p.readEffect(words)
		return err
	case powerField(s.action) != nil && v.deed == nil && len(words) > 0:
		return puzzled("No power on the sheet or in the library is called “%s”.", p.source(words))
	case weaponField(s.action) == nil || s.action.By == rules.Nobody:
		return p.fill(s.args, fields, words)
	}
	if s.by != nil {
		offerArms(fields, []rules.Member{s.by})
	} else {
		offerArms(fields, p.several)
	}
	if err := p.fill(s.args, fields, words); err != nil {
		return err
	}
	return p.chooseWeapon(v, s, offered)
}

// settleActors lists who the command says acts.
func (p *parser) settleActors(s *plan) {
	// The chosen actor is behind a save only if it harms another side.
	if s.action.Do == powers.DoSave && !p.aimed && s.by != nil {
		ally := func(m rules.Member) bool { return m.Who().Side == s.by.Who().Side }
		if slices.ContainsFunc(s.targets, ally) || (!s.args["damage"].Given() && !s.args["effect"].Given()) {
			s.by = nil
		}
	}
	switch {
	case s.action.By == rules.Nobody:
	case s.by != nil:
		s.actors = []rules.Member{s.by}
	default:
		s.actors = p.several
	}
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
	case problem.Field == "target" && strings.Contains(problem.Message, "needed"):
		return "Name the target."
	case field != nil && field.Kind == rules.KindChoice && strings.Contains(problem.Message, "needed"):
		return fmt.Sprintf("%s: say which of %s.", field.Label, optionNames(*field))
	case field != nil:
		return fmt.Sprintf("%s: %s.", field.Label, problem.Message)
	}
	return rules.Capital(problems.Error()) + "."
}
