package gurps

import "stagger/internal/rules"

// A tolerance is a kind of Injury Tolerance, or "" for a living body.
type tolerance string

const (
	unliving   tolerance = "unliving"
	homogenous tolerance = "homogenous"
	diffuse    tolerance = "diffuse"
)

var toleranceOptions = rules.Opts(unliving, homogenous, diffuse)

// toleranceWounding replaces the wounding modifier of these types.
var toleranceWounding = map[tolerance]map[damageType]multiplier{
	unliving: {
		impaling: times(1), hugePiercing: times(1), largePiercing: {1, 2}, piercing: {1, 3}, smallPiercing: {1, 5},
	},
	homogenous: {
		impaling: {1, 2}, hugePiercing: {1, 2}, largePiercing: {1, 3}, piercing: {1, 5}, smallPiercing: {1, 10},
	},
}

func (kind damageType) pierces() bool {
	switch kind {
	case impaling, smallPiercing, piercing, largePiercing, hugePiercing:
		return true
	}
	return false
}

// mostDiffuse is the most injury that one blow does to a diffuse body.
func (kind damageType) mostDiffuse() int {
	if kind.pierces() {
		return 1
	}
	return 2
}

// landingOn is what a location comes to on this body, for this type of damage.
// Ruling: a blow to the eye that neither impales nor pierces is a blow to the face.
func (c *Fighter) landingOn(at *location, kind damageType) *location {
	switch {
	case at == eye && !kind.pierces():
		return face
	case at.vital && (c.Tolerance == homogenous || c.Tolerance == diffuse):
		return &location{name: at.name}
	}
	return at
}
