package referee

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
)

const maxCarried = 200_000 // characters of JSON

// Traveller is one character on its way between the party and a fight.
type Traveller struct {
	Character rules.ID `json:"character,omitempty"` // its id between fights
	State     string   `json:"state"`               // from Pack
}

func travellersField(required bool) rules.Field {
	return rules.Field{
		Name: "characters", Label: "Characters", Kind: rules.KindRows, Required: required, Max: rules.MaxCombatants, Unlisted: true,
		Fields: rules.Fields{
			{Name: "character", Label: "Id in the party", Kind: rules.KindNumber, Min: 1, Max: idField.Max},
			{Name: "state", Label: "State", Kind: rules.KindLongText, Required: true, Max: maxCarried},
		},
	}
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

// vet holds a state from outside to all that a typed sheet must pass, and to the system's own bounds.
func vet(system *rules.System, m rules.Member) error {
	if vetter, ok := m.(rules.Vetter); ok && !vetter.Sound() {
		return errors.New("its wounds or timers are out of bounds")
	}
	who := m.Who()
	if len(who.Effects) > maxEffects || slices.ContainsFunc(who.Effects, unsoundEffect) || !rules.Within(idField.Max, who.Fights) {
		return errors.New("its effects or its count of fights are out of bounds")
	}
	fields := slices.Concat(Identity, system.Sheet, rules.Fields{{Name: "hp_dice", Kind: rules.KindDice}})
	sheet, problems := fields.Read(SheetOf(m).With(rules.Values{"hp_dice": rules.Text(who.HPDice)}))
	if problems != nil {
		return problems
	}
	twin := m.Clone()
	if problems := twin.SetSheet(system.Sheet.WithDefaults(system.Sheet.Pick(sheet).With(nil))); problems != nil {
		return problems
	}
	describe(twin.Who(), sheet)
	twin.Who().Name, twin.Who().Side = sheet["name"].Text(), sheet["side"].Text()
	if who.Side == "" || rules.Encode(twin) != rules.Encode(m) {
		return fmt.Errorf("it is not one that %s could have written", system.Name)
	}
	return nil
}

func unsoundEffect(effect rules.Effect) bool {
	_, problems := effectName.Read(rules.Text(effect.Name))
	return problems != nil || effect.Seconds < 1 || effect.Seconds > MaxWait
}
