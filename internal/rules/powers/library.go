package powers

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// Library is the powers and traits that a system ships, as records in their plain form.
type Library struct {
	Powers []rules.Power        `json:"powers"`
	Traits []rules.EffectRecord `json:"traits"`
}

// Shipped reads a system's library. A fault in it is a programming error.
func Shipped(system *rules.System) (library Library) {
	v, file := newVocabulary(system), rules.Value(system.Powers.Library).Record()
	var problems rules.Problems
	for _, record := range file["powers"].List() {
		p, found := v.readPower(record.Record())
		library.Powers, problems = append(library.Powers, p), slices.Concat(problems, within(p.Name, found))
	}
	for _, record := range file["traits"].List() {
		trait, found := v.readTrait(record.Record())
		library.Traits, problems = append(library.Traits, trait), slices.Concat(problems, within(trait.Name, found))
	}
	if problems != nil || (file == nil && system.Powers.Library != nil) {
		panic(fmt.Sprintf("powers: the library of %s cannot be read: %v", system.ID, problems))
	}
	return library
}

// Scope says what a forecast of this fight takes into account, and what it leaves out.
func Scope(f *rules.Fight) rules.Scope {
	scope := rules.Scope{Uses: []string{"traits and running effects", "immunities and resistances"}}
	if own := f.System.Tactics.Scope; own != nil {
		its := own(f)
		scope.Uses, scope.Ignores = slices.Concat(its.Uses, scope.Uses), slices.Clone(its.Ignores)
	}
	var unused []string
	revives := false
	for m := range rules.All[rules.Member](f) {
		for _, p := range m.Who().Kit().Powers {
			if !slices.Contains(unused, p.Name) {
				unused = append(unused, p.Name)
			}
		}
		revives = revives || slices.ContainsFunc(m.Who().Effects, func(e rules.Effect) bool { return e.Revives })
	}
	const mostNamed = 8
	if len(unused) > mostNamed {
		unused = append(unused[:mostNamed-1], rules.Count(len(unused)-mostNamed+1, "other"))
	}
	if unused != nil {
		scope.Ignores = append(scope.Ignores, "powers that someone must choose to use ("+rules.And(unused)+")")
	}
	if revives {
		scope.Ignores = append(scope.Ignores, "getting up from death once a whole side is down")
	}
	return scope
}
