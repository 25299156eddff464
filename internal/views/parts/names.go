package parts

import "stagger/internal/rules"

// MemberOptions offers combatants by name, with their ids as the values.
func MemberOptions(members []rules.Member) []rules.Option {
	options := make([]rules.Option, len(members))
	for i, m := range members {
		options[i] = rules.Option{Value: rules.Int(int(m.Who().ID)), Label: m.Who().Name}
	}
	return options
}

// Names lists some characters, or counts them if they are many.
func Names[M rules.Member](members []M) string {
	if len(members) > 8 {
		return rules.Count(len(members), "character")
	}
	return rules.Names(members)
}
