package referee

import (
	"maps"

	"stagger/internal/rules"
)

var (
	idField = rules.Field{
		Name: "id", Label: "Id", Kind: rules.KindNumber, Trait: rules.TraitFirstID, Min: 1, Max: maxID, Unlisted: true,
	}
	idsField = rules.Field{
		Name: "ids", Label: "Ids", Kind: rules.KindIDs, Trait: rules.TraitEachID, Min: 1, Max: maxID, Unlisted: true,
	}
)

// newIDs are the ids that a step gives its newcomers: the first of a run, or a list of them all.
type newIDs struct {
	First rules.ID   `json:"id"`
	Each  []rules.ID `json:"ids"`
}

// list returns one id for each of so many newcomers.
func (n newIDs) list(t *rules.Table, count int) []rules.ID {
	ids := n.spread(count)
	if len(ids) != count {
		t.Reject(rules.Invalid(idsField.Name, "give one id for each newcomer"))
	}
	return ids
}

func (n newIDs) spread(count int) []rules.ID {
	ids := append([]rules.ID{}, n.Each...)
	if len(ids) == 0 && n.First > 0 {
		for i := range count {
			ids = append(ids, n.First+rules.ID(i))
		}
	}
	return ids
}

// WithFreshIDs gives the newcomers of a new command ids above lastUsed, the highest id in any branch of the
// fight's history. A command that has its ids, or adds nobody, comes back as it is.
func WithFreshIDs(f *rules.Fight, command rules.Command, lastUsed rules.ID) rules.Command {
	action := f.System.Action(command.Do)
	if action == nil || !lacksIDs(action, command.Args) {
		return command
	}
	command.Args = cloneArgs(command.Args)
	pinIDs(action, command.Args, []rules.ID{firstFreeID(f, action, command.Args, lastUsed)})
	return command
}

// WithKeptIDs gives the newcomers of a corrected command the ids that they had in the original, and any further
// newcomers ids above lastUsed. So every later command still means the combatant that it meant.
func WithKeptIDs(f *rules.Fight, original, corrected rules.Command, lastUsed rules.ID) rules.Command {
	action := f.System.Action(corrected.Do)
	if action == nil || !addsCombatants(action) {
		return corrected
	}
	var ids []rules.ID
	if original.Do == corrected.Do {
		ids = rules.Unpack[newIDs](original.Args).spread(countNewcomers(action, original.Args))
	}
	for _, id := range ids {
		lastUsed = max(lastUsed, id)
	}
	count := countNewcomers(action, corrected.Args)
	for id := firstFreeID(f, action, corrected.Args, lastUsed); len(ids) < count; id++ {
		ids = append(ids, id)
	}
	corrected.Args = cloneArgs(corrected.Args)
	pinIDs(action, corrected.Args, ids[:count])
	return corrected
}

// cloneArgs keeps each Null, which Values.With would drop.
func cloneArgs(args rules.Values) rules.Values {
	twin := rules.Values{}
	maps.Copy(twin, args)
	return twin
}

func addsCombatants(action *rules.Action) bool {
	return action.Fields.WithTrait(rules.TraitFirstID) != nil
}

func lacksIDs(action *rules.Action, args rules.Values) bool {
	if !addsCombatants(action) {
		return false
	}
	first, _ := idField.Read(args[idField.Name])
	blank := first == rules.Null || !args[idField.Name].Given()
	return blank && len(args[idsField.Name].List()) == 0
}

// countNewcomers takes a count that cannot be read for 1. The step will refuse it.
func countNewcomers(action *rules.Action, args rules.Values) int {
	field := action.Fields.WithTrait(rules.TraitCount)
	count, _ := field.Read(args[field.Name])
	if count.IsList() {
		return max(1, len(count.List()))
	}
	return max(1, count.Int())
}

// firstFreeID also stays above the ids that characters bring with them to the camp.
func firstFreeID(f *rules.Fight, action *rules.Action, args rules.Values, lastUsed rules.ID) rules.ID {
	last := max(f.LastID, lastUsed)
	if f.Camp {
		for _, traveller := range rules.As[[]Traveller](args[action.Fields.WithTrait(rules.TraitCount).Name]) {
			last = max(last, traveller.Character)
		}
	}
	return last + 1
}

// pinIDs writes ids into args: only the first, if the rest follow on from it.
func pinIDs(action *rules.Action, args rules.Values, ids []rules.ID) {
	first, each := action.Fields.WithTrait(rules.TraitFirstID).Name, action.Fields.WithTrait(rules.TraitEachID).Name
	delete(args, each)
	args[first] = idValue(ids[0])
	for i, id := range ids {
		if id != ids[0]+rules.ID(i) {
			delete(args, first)
			args[each] = rules.Encode(ids)
			return
		}
	}
}
