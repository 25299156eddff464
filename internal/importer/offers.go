package importer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
	"stagger/internal/rules/powers"
)

var (
	clauseEnd = regexp.MustCompile(`[\n;]|\. `)
	// A clause such as "immune to poison" tells of no power.
	denial = regexp.MustCompile(`(?i)\b(immun|unaffected|not affected|resist|neutrali[sz]|cure|slow poison|non-)`)
	// A clause such as "its gaze paralyses" tells of a power that no blow carries.
	atADistance = regexp.MustCompile(`(?i)\b(gaze|breath|gas|cloud|spit|spray|spore)`)
)

// An Offer is an entry of the library that a sheet's notes seem to speak of. Only the GM can tell whether it fits.
type Offer struct {
	Word    string // as the notes have it
	Entry   string
	Attacks []int // the places of the attacks that would carry it; none if it would stand by itself
}

// Offers lists what a sheet's notes mention and the sheet lacks.
func Offers(system *rules.System, sheet rules.Values) (offers []Offer) {
	clauses := clauseEnd.Split(sheet["notes"].Text(), -1)
	attacks := attacksOf(system, sheet)
	for _, known := range system.Imports.PowerWords {
		mentions := slices.DeleteFunc(slices.Clone(clauses), func(clause string) bool {
			at := known.Words.FindStringIndex(clause)
			return at == nil || denial.MatchString(clause[:at[1]])
		})
		if len(mentions) > 0 && !hasLike(known, sheet, attacks) {
			offers = append(offers, Offer{
				Word: known.Words.FindString(mentions[0]), Entry: known.Entry,
				Attacks: carriers(known, mentions[0], attacks),
			})
		}
	}
	return offers
}

// attackField is the first list on a system's sheet whose rows can carry a power. It may have no name.
func attackField(system *rules.System) rules.Field {
	for _, field := range system.Sheet {
		if field.Fields.Find(powers.OnHitField.Name) != nil {
			return field
		}
	}
	return rules.Field{}
}

func attacksOf(system *rules.System, sheet rules.Values) []rules.Values {
	return rules.As[[]rules.Values](sheet[attackField(system).Name])
}

// hasLike reports whether the sheet has the entry already, or another power of its sort.
func hasLike(known rules.PowerWords, sheet rules.Values, attacks []rules.Values) bool {
	held := slices.Concat(sheet["powers"].List(), sheet["traits"].List())
	for _, attack := range attacks {
		held = append(held, attack[powers.OnHitField.Name])
	}
	return slices.ContainsFunc(held, func(record rules.Value) bool {
		return rules.SameName(record.Record()["name"].Text(), known.Entry) || known.Words.MatchString(string(record))
	})
}

// carriers picks the attacks that the clause speaks of, or else those that usually carry such a power.
func carriers(known rules.PowerWords, clause string, attacks []rules.Values) (places []int) {
	if known.Carriers == nil || atADistance.MatchString(clause) {
		return nil
	}
	spokenOf := func(attack rules.Values) bool { return speaksOf(clause, attack) }
	usual := func(attack rules.Values) bool {
		return len(attacks) == 1 || known.Carriers.MatchString(attack["name"].Text())
	}
	fits := usual
	if slices.ContainsFunc(attacks, spokenOf) {
		fits = spokenOf
	}
	for i, attack := range attacks {
		if fits(attack) && !attack[powers.OnHitField.Name].Given() {
			places = append(places, i)
		}
	}
	return places
}

// speaksOf reports whether a clause has an attack's name, or is the note of its damage, as in "D 1-6 + poison".
func speaksOf(clause string, attack rules.Values) bool {
	name := strings.TrimSuffix(rules.Fold(attack["name"].Text()), "s")
	if name != "" && name != "attack" && strings.Contains(rules.Fold(clause), name) {
		return true
	}
	damage, isDamage := strings.CutPrefix(clause, "D ")
	return isDamage && slices.ContainsFunc(strings.Fields(damage), func(word string) bool {
		roll, err := dice.Parse(bare(word))
		return err == nil && roll.String() == attack["damage"].Text()
	})
}

// Carriers names the attacks that would carry the power, each once.
func (o Offer) Carriers(system *rules.System, sheet rules.Values) (names []string) {
	attacks := attacksOf(system, sheet)
	for _, i := range o.Attacks {
		if name := cmp.Or(attacks[i]["name"].Text(), attacks[i]["damage"].Text()); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Changes returns the one field of the sheet that taking the offer changes. The record is the library's.
func (o Offer) Changes(system *rules.System, sheet rules.Values, record rules.Value, trait bool) rules.Values {
	if trait {
		return rules.Values{"traits": rules.Encode(append(sheet["traits"].List(), record))}
	}
	attacks := attacksOf(system, sheet)
	taken := func(i int) bool { return attacks[i][powers.OnHitField.Name].Given() }
	// An attack carries one power, so a second one stands by itself.
	if o.Attacks == nil || slices.ContainsFunc(o.Attacks, taken) {
		return rules.Values{"powers": rules.Encode(append(sheet["powers"].List(), record))}
	}
	for _, i := range o.Attacks {
		attacks[i][powers.OnHitField.Name] = record
	}
	return rules.Values{attackField(system).Name: rules.Encode(attacks)}
}

// warnOfOffers is for a reading that has no preview in which to take them.
func warnOfOffers(system *rules.System, d *rules.Draft) {
	for _, offer := range Offers(system, d.Sheet) {
		d.Warn("“%s” is only a note: if it fits, add the library's “%s” to its sheet", offer.Word, offer.Entry)
	}
}

// KeepOnHit returns a file's sheet in which each attack still carries the power that its namesake had.
func KeepOnHit(system *rules.System, old, given rules.Values) rules.Values {
	onHit := powers.OnHitField.Name
	for _, field := range system.Sheet {
		if field.Fields.Find(onHit) == nil || !given[field.Name].Given() {
			continue
		}
		before := rules.As[[]rules.Values](old[field.Name])
		attacks := rules.As[[]rules.Values](given[field.Name])
		nameOf := func(attack rules.Values) string { return field.Fields.WithDefaults(attack)["name"].Text() }
		for _, attack := range attacks {
			i := slices.IndexFunc(before, func(was rules.Values) bool { return rules.SameName(nameOf(was), nameOf(attack)) })
			if i < 0 {
				continue
			}
			if power := before[i][onHit]; power.Given() && !attack[onHit].Given() {
				attack[onHit] = power
			}
			before = slices.Delete(before, i, i+1)
		}
		given = maps.Clone(given)
		given[field.Name] = rules.Encode(attacks)
	}
	return given
}
