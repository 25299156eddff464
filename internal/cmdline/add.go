package cmdline

import (
	"maps"
	"slices"
	"strings"

	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// readNewcomer reads what follows "add", which is a stat line or a name with a few words.
func (p *parser) readNewcomer(s *plan, words []word) (err error) {
	text := p.source(words)
	if importer.IsLine(p.Fight.System, text) && (!words[0].quoted || strings.ContainsAny(p.source(words[1:]), ":;")) {
		return p.readStatLine(s, text)
	}
	s.args, err = p.readAdd(words)
	claims := func(format rules.Format) bool { return format.Claims(text) }
	if err != nil && strings.ContainsAny(text, ",#") && slices.ContainsFunc(p.Fight.System.Imports.Formats, claims) {
		return p.readStatLine(s, text)
	}
	s.brief = true
	return err
}

// readAdd reads "3 goblins 1d8 ac 6 party hidden". Without hit points, the name must be that of a
// stored sheet or of someone in the fight.
func (p *parser) readAdd(words []word) (rules.Values, error) {
	system := p.Fight.System
	fields := slices.Concat(referee.Identity, system.Sheet).Optional()
	*fields.Find("side") = p.sideField()
	fields.Find(system.MaxHP).Required = true

	start := 0
	if len(words) > 1 && words[0].amount() {
		start = 1
	}
	if start >= len(words) {
		return nil, puzzled("Say whom to add, as in “add 3 goblins 1d8”.")
	}
	// The name ends at a number, a side, "hidden", or a field that is given a number.
	end := start + 1
	for ; end < len(words) && !words[start].quoted; end++ {
		rest := words[end:]
		sided, _ := takeOption(rules.Values{}, rules.Fields{*fields.Find("side")}, rest)
		valued := slices.ContainsFunc(fields, func(f rules.Field) bool {
			n := leads(rest, f.Name)
			return n > 0 && n < len(rest) && (rest[n].amount() || f.Name == "side")
		})
		if rest[0].amount() || rest[0].is("hidden") || sided > 0 || valued {
			break
		}
	}
	name := words[start].text
	if end > start+1 {
		name = p.source(words[start:end])
	}
	count, name := referee.ReadCount(p.source(words[:start]) + " " + name)

	given := rules.Values{}
	if err := p.fill(given, fields, words[end:]); err != nil {
		return nil, err
	}
	args := rules.Values{"name": rules.Text(rules.Capital(name))}
	if known := p.knownSheet(name); known != nil {
		args = known
		if given[system.HP].Given() {
			delete(args, system.MaxHP)
		}
	} else if !given[system.MaxHP].Given() && !given[system.HP].Given() {
		return nil, puzzled("There is no sheet called “%s”. Give its hit points, as in “add %s 2d8”.",
			name, p.source(words[:end]))
	}
	if count != 1 {
		args["count"] = rules.Int(count)
	}
	return args.With(given), nil
}

// usualSide is the one that a newcomer joins if the line names none.
func usualSide(f *rules.Fight) string {
	if f.Camp {
		return referee.Party
	}
	return referee.Foes
}

func (p *parser) sideField() rules.Field {
	return rules.Field{
		Name: "side", Kind: rules.KindChoice,
		Options: rules.Opts(append([]string{referee.Party, referee.Foes}, p.Fight.Sides...)...),
	}
}

// knownSheet is the sheet of the latest of that name in the fight, else the stored one, else nil.
func (p *parser) knownSheet(name string) rules.Values {
	for _, m := range slices.Backward(p.members) {
		if base, _ := rules.SplitNumber(m.Who().Name); plain(base) == plain(name) && !m.Who().Player {
			return referee.FreshSheet(p.Fight.System, m).
				With(rules.Values{"name": rules.Text(base), "hidden": rules.Null, "player": rules.Null})
		}
	}
	if p.Sheet == nil {
		return nil
	}
	return maps.Clone(p.Sheet(name))
}
