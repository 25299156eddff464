package cmdline

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// fromLibrary finds a clause such as "powers sleep, fireball".
var fromLibrary = regexp.MustCompile(`(?i)^(power|spell|trait)s?[ :]+(.+)$`)

// readStatLine reads "3 Weir hounds: AC 5; HD 3+1; hp 17; #AT 1; D 2-8; hidden".
func (p *parser) readStatLine(s *plan, text string) error {
	given := rules.Values{}
	clauses := strings.Split(text, ";")
	if head, stats, found := strings.Cut(clauses[0], ":"); found {
		clauses[0] = strings.Trim(p.cutPlacing(given, head, 1), `"“”`) + ":" + stats
	}
	kept := clauses[:1]
	for _, clause := range clauses[1:] {
		clause = strings.TrimSpace(clause)
		parts := fromLibrary.FindStringSubmatch(clause)
		if parts != nil && p.copyFromLibrary(given, parts[1], parts[2]) {
			continue
		}
		if p.cutPlacing(given, clause, 0) != "" {
			kept = append(kept, clause)
		}
	}
	kept[len(kept)-1] = p.cutPlacing(given, kept[len(kept)-1], 1)

	draft, err := importer.ReadLine(p.Fight.System, strings.Join(kept, "; "))
	if err != nil {
		return puzzled("%s.", rules.Capital(err.Error()))
	}
	s.args = draft.Sheet.With(given)
	if draft.Each != nil {
		s.args["count"] = rules.Int(len(draft.Each))
	}
	differs := func(own rules.Values) bool { return !maps.Equal(draft.Sheet.With(own), draft.Sheet) }
	if slices.ContainsFunc(draft.Each, differs) {
		s.args["each"] = rules.Encode(draft.Each)
	}
	if name := draft.Name(); p.knownSheet(name) != nil {
		s.notes = append(s.notes, "The line is its whole sheet. Nothing is taken from the known “"+name+"”.")
	}
	for _, warning := range draft.Warnings {
		s.notes = append(s.notes, rules.Capital(warning)+".")
	}
	if notes := s.args["notes"].Text(); notes != "" {
		s.notes = append(s.notes, "Kept as a note, which no rule reads: "+strings.ReplaceAll(notes, "\n", "; ")+".")
	}
	return nil
}

// cutPlacing takes a side and "hidden" from the end of some text, and leaves at least so many of its words.
func (p *parser) cutPlacing(given rules.Values, text string, least int) string {
	words := split(text)
	for i := least; i < len(words); i++ {
		placing := rules.Values{}
		rest := slices.DeleteFunc(slices.Clone(words[i:]), func(w word) bool { return w.is("to") || w.is(",") })
		for len(rest) > 0 && !rest[0].amount() && !rest[0].quoted {
			used, _ := take(placing, rules.Fields{p.sideField(), *referee.Identity.Find("hidden")}, rest)
			if used == 0 {
				break
			}
			rest = rest[used:]
		}
		if len(rest) == 0 && len(placing) > 0 {
			maps.Copy(given, placing)
			return strings.Trim(text[:words[i].start], ", ")
		}
	}
	return strings.TrimSpace(text)
}

// copyFromLibrary puts the powers or traits of a list on a sheet, if the library has them all.
func (p *parser) copyFromLibrary(sheet rules.Values, kind, list string) bool {
	field, records := "powers", rules.Encode(p.library().Powers).List()
	if plain(kind) == "trait" {
		field, records = "traits", rules.Encode(p.library().Traits).List()
	}
	copies := sheet[field].List()
	for name := range strings.SplitSeq(list, ",") {
		i := slices.IndexFunc(records, func(v rules.Value) bool {
			return rules.SameName(v.Record()["name"].Text(), name)
		})
		if i < 0 {
			return false
		}
		copies = append(copies, records[i])
	}
	sheet[field] = rules.Encode(copies)
	return true
}
