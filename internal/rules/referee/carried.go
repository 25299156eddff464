package referee

import (
	"encoding/json"
	"errors"
	"strings"

	"stagger/internal/rules"
)

const maxCarried = 200_000 // characters of JSON

// Traveller is one character on its way between the party and a fight.
type Traveller struct {
	Character rules.ID `json:"character,omitempty"` // its id between fights
	State     string   `json:"state"`               // from Pack
}

// travellersField lists characters with their states. Those who are joining are newcomers, and there must be some.
func travellersField(joining bool) rules.Field {
	field := rules.Field{
		Name: "characters", Label: "Characters", Kind: rules.KindRows, Max: rules.MaxCombatants, Unlisted: true,
		Fields: rules.Fields{
			{Name: "character", Label: "Id in the party", Kind: rules.KindNumber, Min: 1, Max: maxID},
			{Name: "state", Label: "State", Kind: rules.KindLongText, Required: true, Max: maxCarried},
		},
	}
	if joining {
		field.Required, field.Trait = true, rules.TraitCount
	}
	return field
}

// Pack writes what a member carries, as the "join" and "return" steps take it.
func Pack(f *rules.Fight, m rules.Member) string { return string(rules.Encode(f.Carried(m))) }

func unpack(system *rules.System, state string) (rules.Member, error) {
	m := system.NewMember()
	decoder := json.NewDecoder(strings.NewReader(state))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(m); err != nil {
		return nil, err
	}
	if decoder.More() {
		return nil, errors.New("something follows the state")
	}
	return m, nil
}
