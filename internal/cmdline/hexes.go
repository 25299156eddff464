package cmdline

import (
	"regexp"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

var (
	hexShape       = regexp.MustCompile(`^\[?-?\d+, *-?\d+\]?$`)
	rectangleShape = regexp.MustCompile(`^(\d+) ?(?:x|×|by) ?(\d+)$`)
)

// hexOf reads a word such as "3,-1".
func hexOf(w word) (at hex.Hex, isHex bool) {
	v, problems := rules.Field{Kind: rules.KindHex}.Read(rules.Text(w.text))
	return rules.As[hex.Hex](v), problems == nil && !w.quoted && hexShape.MatchString(w.text)
}

// takeHexes gives a list field the hexes that the words start with, and returns the words after them.
func takeHexes(args rules.Values, field string, words []word) []word {
	var hexes []hex.Hex
	for ; len(words) > 0; words = words[1:] {
		if at, isHex := hexOf(words[0]); isHex {
			hexes = append(hexes, at)
		} else if !words[0].is(",") {
			break
		}
	}
	if hexes != nil {
		args[field] = rules.Encode(hexes)
	}
	return words
}

// readMapWords takes the words that only the map's steps have, and returns the rest.
func (p *parser) readMapWords(s *plan, words []word) ([]word, error) {
	switch s.action.Do {
	case referee.DoMove:
		if i := slices.IndexFunc(words, func(w word) bool { return w.is("via") }); i >= 0 {
			after := takeHexes(s.args, "via", words[i+1:])
			if !s.args["via"].Given() {
				return nil, puzzled("After “via”, give one or more hexes, as in “via 2,0 3,-1”.")
			}
			return slices.Concat(words[:i], after), nil
		}
	case referee.DoUncover, referee.DoCover:
		return takeHexes(s.args, "hexes", words), nil
	case referee.DoMap:
		if sides := rectangleShape.FindStringSubmatch(joined(words)); sides != nil {
			s.args["width"], s.args["height"] = rules.Text(sides[1]), rules.Text(sides[2])
			return nil, nil
		}
	case referee.DoDoor:
		if len(words) == 0 {
			return nil, p.findDoor(s)
		}
	}
	return words, nil
}

// findDoor takes "open door" to mean the one beside the chosen actor, or else the only one that could be meant.
func (p *parser) findDoor(s *plan) error {
	if p.Fight.Map == nil {
		return puzzled("This fight has no map.")
	}
	opening := s.args["open"].Text() != "false"
	var doors, beside []hex.Hex
	for _, cell := range p.Fight.Map.Cells() {
		if cell.Terrain != hex.Door || cell.Open == opening || cell.Secret {
			continue
		}
		doors = append(doors, cell.At)
		if p.By != nil && p.By.Who().At != nil && p.By.Who().At.Distance(cell.At) == 1 {
			beside = append(beside, cell.At)
		}
	}
	if beside != nil {
		doors = beside
	}
	if len(doors) != 1 {
		return puzzled("Say which door by its hex, as in “open door 3,-1”, or click it on the map.")
	}
	s.args["at"] = rules.Encode(doors[0])
	return nil
}

// readAim reads the end of "ysolde > fireball at 3,-1" or "ysolde > fireball around ogre".
// It reports false if the words are not of that form.
func (p *parser) readAim(words []word) (at *hex.Hex, aimed bool) {
	if len(words) < 2 {
		return nil, false
	}
	if place, isHex := hexOf(words[1]); isHex && len(words) == 2 && words[0].is("at") {
		return &place, true
	}
	if !slices.ContainsFunc([]string{"around", "toward", "towards"}, words[0].is) {
		return nil, false
	}
	sets, _ := p.meanings(words[1:])
	if len(sets) != 1 || len(sets[0]) != 1 {
		return nil, true
	}
	return sets[0][0].Who().At, true
}

// aimedNote names whom an aimed power would catch.
func (p *parser) aimedNote(command rules.Command) string {
	aim, err := referee.PreviewAim(p.Fight, command)
	switch {
	case err != nil:
		return err.Error()
	case aim.Refusal != nil && aim.Area == nil:
		return aim.Refusal.Reason
	case aim.Caught == nil:
		return "Catches nobody."
	}
	return "Catches " + roster(aim.Caught) + "."
}

// aimedStep is step for a power that is aimed at a hex.
func (p *parser) aimedStep(v *verb, at *hex.Hex) Reading {
	switch {
	case p.By == nil:
		return unread("Say who acts, as in “mara > …”.")
	case at == nil:
		return unread("Name one combatant who is on the map to aim at.")
	}
	s := &plan{action: p.Fight.System.Action(powers.DoUse), by: p.By, actors: []rules.Member{p.By}}
	s.args = v.args.With(rules.Values{"by": ids(s.actors), "at": rules.Encode(at)})
	command := rules.Command{Do: powers.DoUse, Args: s.args}
	return Reading{
		Kind: Step, By: p.By, Command: command, Summary: s.summary(p.Fight, nil),
		Notes: append([]string{p.aimedNote(command)}, p.notes(v, s, s.args)...),
	}
}
