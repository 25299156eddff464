package odds

import (
	"cmp"
	"math/rand/v2"

	"stagger/internal/rules"
)

// Seeded returns dice that fall the same way whenever they start from that seed.
func Seeded(seed uint64) rules.Dice { return rand.New(rand.NewPCG(seed, seed)).IntN }

// Unattended is the Source for play with nobody to ask. It rolls its dice, and
// settles a choice by the default or else the first option.
type Unattended rules.Dice

// Answer implements rules.Source.
func (roll Unattended) Answer(q *rules.Question) (rules.Value, rules.Origin, bool) {
	if q.Options != nil {
		return cmp.Or(q.Default, q.Options[0].Value), rules.FromServer, true
	}
	return rules.Dice(roll).Answer(q)
}
