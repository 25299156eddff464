package cmdline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// summary says a command back in full, such as "Hit: Mara → Goblin 2 · damage 2d6+1".
func (s *plan) summary(f *rules.Fight, offered rules.Fields) string {
	var who []string
	if len(s.actors) > 0 {
		who = append(who, roster(s.actors))
	} else if s.action.Do == doHit {
		who = append(who, "no attacker")
	}
	if len(s.targets) > 0 && s.action.Target != rules.Nobody {
		who = append(who, roster(s.targets))
	}
	var parts []string
	if who != nil {
		parts = append(parts, strings.Join(who, " → "))
	}
	shown := s.args
	switch with := offered.Find("with"); {
	case s.action.Do == referee.DoAdd:
		shown = rules.Values{"side": rules.Text(usualSide(f))}.With(shown)
		delete(shown, "notes")
	case s.action.Do == doAttack && shown["with"].Text() == doAttack:
		shown = shown.With(rules.Values{"with": rules.Null})
	case with != nil && strings.HasPrefix(shown["with"].Text(), "attack"):
		label, _, _ := strings.Cut(with.Say(shown["with"]), ",") // "second attack", for one that has no name
		shown = shown.With(rules.Values{"with": rules.Text(label)})
	}
	parts = append(parts, details(s.action.Fields, shown, s.brief)...)
	if len(s.half) > 0 {
		parts = append(parts, "half for "+roster(s.half))
	}
	if parts == nil {
		return s.action.Label
	}
	return s.action.Label + ": " + strings.Join(parts, " · ")
}

// details says each value with its field's label. brief leaves out most of a stored sheet.
func details(fields rules.Fields, args rules.Values, brief bool) (parts []string) {
	for _, field := range fields {
		v := args[field.Name]
		if clean, problems := field.Read(v); problems == nil {
			v = clean
		}
		label := strings.ToLower(field.Label)
		switch {
		case !v.Given() || (brief && (field.More || v == field.Default || v.IsList() || v.IsRecord() || v == "false")):
		case field.Kind == rules.KindFlag && v.Bool():
			parts = append(parts, label)
		case field.Kind == rules.KindFlag:
			parts = append(parts, label+": no")
		case field.Kind == rules.KindGroup:
			parts = append(parts, label+" ("+strings.Join(details(field.Fields, v.Record(), false), ", ")+")")
		case v.IsList() && field.Kind != rules.KindHex:
			parts = append(parts, label+" "+rules.And(items(field, v)))
		case (field.Placeholder == "+0" || field.Name == "change") && v.Int() > 0:
			parts = append(parts, label+" "+rules.Signed(v.Int()).String())
		case field.Kind == rules.KindPower || field.Name == "on_save":
			parts = append(parts, label+" "+field.Say(v))
		default:
			parts = append(parts, label+" "+v.Say())
		}
	}
	return parts
}

// items says each value of a list, and each row by its name and its figures.
func items(field rules.Field, list rules.Value) (all []string) {
	for _, item := range list.List() {
		if !item.IsRecord() || field.Fields == nil {
			if item.IsRecord() {
				item = item.Record()["name"]
			}
			all = append(all, item.Say())
			continue
		}
		row := item.Record()
		if len(field.Fields) == 1 {
			all = append(all, cmp.Or(row[field.Fields[0].Name].Say(), "the usual"))
			continue
		}
		text := row["name"].Text()
		if series, _ := rules.SplitNumber(text); series == doAttack {
			text = ""
		}
		if figures := details(field.Fields, row.With(rules.Values{"name": rules.Null}), false); figures != nil {
			text = strings.TrimSpace(text + " (" + strings.Join(figures, ", ") + ")")
		}
		all = append(all, text)
	}
	return all
}

// notes says what the summary and a single target's hints leave out.
func (p *parser) notes(v *verb, s *plan, args rules.Values) (notes []string) {
	if v.deed != nil && v.deed.library {
		notes = append(notes, fmt.Sprintf("“%s” is not on the sheet, so it comes from the library.", v.deed.name))
	}
	if v.deed != nil && v.deed.power != nil {
		notes = append(notes, powers.Describe(p.Fight.System, *v.deed.power))
	}
	switch s.action.Do {
	case powers.DoCount:
		if counter, found := s.targets[0].Who().Kit().Counter(args["counter"].Text()); found {
			left := min(max(counter.Left+s.action.Fields.WithDefaults(args)["change"].Int(), 0), counter.Max)
			notes = append(notes, fmt.Sprintf("%d → %d of %d.", counter.Left, left, counter.Max))
		}
	case powers.DoEffect:
		notes = append(notes, p.effectNotes(args)...)
	}
	acted := slices.DeleteFunc(slices.Clone(s.actors), func(m rules.Member) bool { return !m.Who().Acted })
	if len(s.actors) > 1 && len(acted) > 0 {
		notes = append(notes, "Already acted in this turn: "+roster(acted)+".")
	}
	if len(s.targets) > 1 && s.action.Target == rules.Several && s.action.By != rules.Several && s.action.Do != doHit {
		notes = append(notes, p.eachTarget(s, args)...)
	}
	return notes
}

func (p *parser) effectNotes(args rules.Values) (notes []string) {
	if !slices.ContainsFunc([]string{"condition", "damage", "heal", "modifiers"},
		func(name string) bool { return args[name].Given() }) {
		return []string{"A reminder only: it sets no condition and changes no roll."}
	}
	for _, field := range p.Fight.System.Powers.Modifiers {
		if field.Help != "" && args["modifiers"].Record()[field.Name].Given() {
			notes = append(notes, field.Label+": "+field.Help)
		}
	}
	return notes
}

// eachTarget says what a step would meet in each of several targets, such as its number to save.
// Like ones share a note.
func (p *parser) eachTarget(s *plan, args rules.Values) (notes []string) {
	var order []string
	sharing := map[string][]rules.Member{}
	for _, m := range s.targets {
		offer := referee.OfferOf(p.Fight, s.action, s.by, m).Given(p.Fight, s.by, m, args)
		if offer.Refusal != nil {
			return append(notes, offer.Refusal.Reason)
		}
		if text := strings.Join(offer.Hints, ", "); text != "" {
			if sharing[text] == nil {
				order = append(order, text)
			}
			sharing[text] = append(sharing[text], m)
		}
	}
	for _, text := range order {
		notes = append(notes, roster(sharing[text])+": "+text+".")
	}
	return notes
}
