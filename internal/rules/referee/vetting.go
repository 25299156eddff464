package referee

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/powers"
)

// Vet checks a whole state from outside, with its map. vetted is an earlier state that has passed, or nil.
// Members that have not changed since then are skipped.
func Vet(f, vetted *rules.Fight) error {
	switch {
	case len(f.Members) > rules.MaxCombatants:
		return fmt.Errorf("it has more than %d combatants", rules.MaxCombatants)
	case f.Round < 0 || f.ToldRound < 0 || f.Clock < 0 || !rules.Within(maxID+rules.MaxCombatants, int(f.LastID)):
		return errors.New("its round, clock or last id is out of bounds")
	case len(f.Sides) > rules.MaxSides || slices.Contains(f.Sides, ""):
		return fmt.Errorf("it has a side with no name, or more than %d sides", rules.MaxSides)
	case slices.ContainsFunc(f.Arrows, strays):
		return errors.New("it has a move that is off the map")
	}
	if err := f.Home.Validate(); err != nil {
		return err
	}
	if err := vetFog(f); err != nil {
		return fmt.Errorf("its fog: %w", err)
	}
	if _, problems := f.System.Options.Read(f.Options); problems != nil {
		return fmt.Errorf("its options: %w", problems)
	}
	for i, m := range f.Members {
		err := vetPlace(f, m)
		if err == nil && (vetted == nil || i >= len(vetted.Members) || !reflect.DeepEqual(m, vetted.Members[i])) {
			err = vetMember(f, m)
		}
		if err != nil {
			return fmt.Errorf("combatant %d, “%.60s”: %w", i+1, m.Who().Name, err)
		}
	}
	return nil
}

// strays reports whether an arrow leaves every possible map.
func strays(a rules.Arrow) bool {
	return slices.ContainsFunc(append([]hex.Hex{a.From, a.To}, a.Via...), func(h hex.Hex) bool { return !hex.OnAnyMap(h) })
}

func vetFog(f *rules.Fight) error {
	switch {
	case f.Fog == nil:
		return nil
	case f.Map == nil:
		return errors.New("there is no map under it")
	}
	return cmp.Or(f.Fog.Validate(), vetCells(f.Fog.Recalled))
}

// vetPlace checks what ties a member to the rest of its fight.
func vetPlace(f *rules.Fight, m rules.Member) error {
	switch who := m.Who(); {
	case who.ID < 1 || who.ID > f.LastID || f.Member(who.ID) != m:
		return errors.New("its id is out of bounds, or another's")
	case who.Standing != rules.Removed && !slices.Contains(f.Sides, who.Side):
		return errors.New("its side is not one of the fight's")
	case who.At != nil && (f.Map == nil || !f.Map.Holds(*who.At)):
		return errors.New("it stands off the map")
	}
	return nil
}

func vetMember(f *rules.Fight, m rules.Member) error {
	who := m.Who()
	if who.Name == "" ||
		!slices.Contains([]rules.Standing{rules.Present, rules.Fled, rules.Surrendered, rules.Removed}, who.Standing) {
		return errors.New("it has no name, or an unknown standing")
	}
	// Carrying drops what ends with the fight, so that part is checked first.
	if err := vetWounds(m); err != nil {
		return err
	}
	if err := powers.VetEffects(f.System, m); err != nil {
		return err
	}
	return vetUnnamed(f.System, f.Carried(m))
}

func vetWounds(m rules.Member) error {
	if err := m.Validate(); err != nil {
		return fmt.Errorf("its wounds or timers are out of bounds: %w", err)
	}
	return nil
}

// VetCarried checks a state that Pack wrote on another server.
func VetCarried(system *rules.System, state string) error {
	m, err := unpack(system, state)
	if err != nil {
		return err
	}
	return vetUnnamed(system, m)
}

// ReadCarried reads and checks a state that has been outside the server.
func ReadCarried(system *rules.System, state string) (rules.Member, error) {
	if err := VetCarried(system, state); err != nil {
		return nil, err
	}
	m, err := unpack(system, state)
	if err != nil {
		return nil, err
	}
	return m, rules.Bound("rest", rules.MaxTimer, m.Who().Rested)
}

// vetUnnamed lets any name pass, since no rule reads it, and numbering can make one longer than a form takes.
func vetUnnamed(system *rules.System, m rules.Member) error {
	m.Who().Name, m.Who().Alias = "Somebody", ""
	return vet(system, m)
}

// vet holds a state from outside to all that a typed sheet must pass, and to the system's own bounds.
func vet(system *rules.System, m rules.Member) error {
	if err := vetWounds(m); err != nil {
		return err
	}
	who := m.Who()
	if !rules.Within(maxID, who.Fights) {
		return errors.New("its count of fights is out of bounds")
	}
	if err := powers.VetEffects(system, m); err != nil {
		return err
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
	if problems := powers.SetKit(twin, sheet); problems != nil {
		return problems
	}
	describe(twin.Who(), rules.Unpack[identityArgs](sheet))
	twin.Who().Name, twin.Who().Side = sheet["name"].Text(), sheet["side"].Text()
	if who.Side == "" || rules.Encode(twin) != rules.Encode(m) {
		return fmt.Errorf("it is not one that %s could have written", system.Name)
	}
	return nil
}

// VetMap checks terrain from outside.
func VetMap(terrain *hex.Map) error {
	if picture := terrain.Picture(); picture != (hex.Picture{Edition: picture.Edition}) {
		_, problems := rules.Field{Kind: rules.KindPicture, Required: true}.Read(rules.Text(picture.Name))
		if problems != nil {
			return errors.New("its picture has no proper name")
		}
		if err := picture.Validate(); err != nil {
			return err
		}
	}
	return cmp.Or(terrain.Shape().Validate(), vetCells(terrain.AllCells()))
}

func vetCells(cells []hex.Cell) error {
	kinds := []hex.Terrain{hex.Floor, hex.Wall, hex.Drop, hex.Water, hex.Stairs, hex.Door}
	for _, cell := range cells {
		for _, c := range []hex.Cell{cell, cell.Public()} {
			if !hex.OnAnyMap(c.At) || !slices.Contains(kinds, c.Terrain) || !rules.Within(maxDepth, c.Depth, c.Barrier) {
				return fmt.Errorf("hex %s has unknown terrain, or a depth out of bounds", c.At)
			}
		}
	}
	return nil
}
