package gurps

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// bodyDR lists each location's DR by its id, with the ids in the file's order.
type bodyDR struct {
	ids     []string
	dr      map[string]int
	special map[string]bool // the damage types against which some location differs
	uneven  []string
}

func (b *bodyDR) add(body gcsBody) {
	for _, at := range body.Locations {
		id, dr := strings.ToLower(at.ID), whole(at.Calc.DR)
		for kind, amount := range at.Calc.DR.Record() {
			if strings.EqualFold(kind, "all") {
				dr = whole(amount)
			} else if whole(amount) != 0 {
				b.special[fmt.Sprintf("%s against %s", rules.Signed(whole(amount)), kind)] = true
			}
		}
		if first, seen := b.dr[id]; !seen {
			b.ids, b.dr[id] = append(b.ids, id), dr
		} else if first != dr && findLocation(id) != nil {
			b.uneven = append(b.uneven, id)
		}
		if at.SubTable != nil {
			b.add(*at.SubTable)
		}
	}
}

// trunk names the location that stands for the torso: failing one of that sort, the first with the commonest DR.
func (b *bodyDR) trunk() string {
	for _, id := range []string{"torso", "chest", "body"} {
		if _, has := b.dr[id]; has {
			return id
		}
	}
	counts := map[int]int{}
	for _, dr := range b.dr {
		counts[dr]++
	}
	return slices.MaxFunc(b.ids, func(x, y string) int { return counts[b.dr[x]] - counts[b.dr[y]] })
}

func (s *gcsSheet) readArmour() {
	body := bodyDR{dr: map[string]int{}, special: map[string]bool{}}
	body.add(s.file.Settings.BodyType)
	body.add(s.file.Settings.HitLocations)
	if body.ids == nil {
		s.Warn("the file has no hit locations, so it gives no DR")
		return
	}
	trunk := body.trunk()
	if trunk != torso.name {
		s.Warn("its body has no torso, so DR %d is taken from the %s", body.dr[trunk], trunk)
	}
	base, others := max(0, body.dr[trunk]), rules.Values{}
	for _, at := range locations {
		usual := base
		if at == eye && others[face.name].Given() {
			usual = others[face.name].Int()
		}
		if dr, has := body.dr[at.name]; has && at != torso && max(0, dr-at.dr) != usual {
			others[at.name] = rules.Int(max(0, dr-at.dr))
		}
	}
	s.Sheet["dr"], s.Sheet["dr_by_location"] = rules.Int(base), rules.Null
	if len(others) > 0 {
		s.Sheet["dr_by_location"] = rules.Encode(others)
	}
	for _, id := range body.uneven {
		s.Warn("the DR of one %s differs from another's, and the first is used: %d", id, body.dr[id])
	}
	if len(body.special) > 0 {
		extra := rules.And(slices.Sorted(maps.Keys(body.special)))
		s.Warn("DR that depends on the damage type is kept in the notes: %.200s", extra)
		s.Note("DR in places: " + extra)
	}
}
