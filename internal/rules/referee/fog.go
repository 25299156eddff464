package referee

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

type fogArgs struct {
	On    bool `json:"on"`
	Sight *int `json:"sight"`
}

type fogBrushArgs struct {
	Hexes []hex.Hex `json:"hexes"`
	All   bool      `json:"all"`
}

var fogBrushFields = rules.Fields{
	{Name: "hexes", Label: "Hexes", Kind: rules.KindHexes, Max: hex.MaxHexes},
	{Name: "all", Label: "The whole map", Kind: rules.KindFlag},
}

var fogSteps = []rules.Action{
	{
		Do: DoFog, Label: "Set the fog", Place: rules.PlaceOwn, Check: mapped, Run: setFog,
		Args: rules.Takes[fogArgs](),
		Fields: rules.Fields{
			{Name: "on", Label: "Fog", Kind: rules.KindFlag, Default: rules.Bool(true)},
			{
				Name: "sight", Label: "Characters see, in hexes", Kind: rules.KindNumber, Trait: rules.TraitMain,
				Max: hex.MaxSight,
			},
		},
	},
	{
		Do: DoUncover, Label: "Lift the fog", Place: rules.PlaceOwn, Check: fogged, Fields: fogBrushFields,
		Args: rules.Takes[fogBrushArgs](), Run: func(t *rules.Table, c rules.Call) { brushFog(t, c, true) },
	},
	{
		Do: DoCover, Label: "Cover with fog", Place: rules.PlaceOwn, Check: fogged, Fields: fogBrushFields,
		Args: rules.Takes[fogBrushArgs](), Run: func(t *rules.Table, c rules.Call) { brushFog(t, c, false) },
	},
}

func fogged(t *rules.Table, c rules.Call) {
	mapped(t, c)
	if t.Fight.Fog == nil {
		t.Refuse("This map has no fog. Turn it on first.")
	}
}

func setFog(t *rules.Table, c rules.Call) {
	f, args := t.Fight, rules.ArgsOf[fogArgs](c)
	if !args.On {
		f.Fog = nil
		t.Log("", "The fog is off, and the players see the whole map.")
		return
	}
	var fog hex.Fog
	if f.Fog != nil {
		fog = *f.Fog
	}
	if args.Sight != nil {
		fog.Sight = *args.Sight
	}
	f.Fog = &fog
	if fog.Sight == 0 {
		t.Log("", "The fog is on, and lifts only where you brush it away.")
	} else {
		t.Log("", "The fog is on, and the players' characters see %s.", rules.Hexes(fog.Sight))
	}
}

func brushFog(t *rules.Table, c rules.Call, reveal bool) {
	f, args := t.Fight, rules.ArgsOf[fogBrushArgs](c)
	if args.All == (len(args.Hexes) > 0) {
		t.Reject(rules.Invalid("hexes", "give some hexes or “all”, and not both"))
	}
	cellsOf(t, args.Hexes)
	hexes, extent := hex.SetOf(args.Hexes...), rules.Hexes(len(args.Hexes)).String()
	if args.All {
		hexes, extent = f.Map.Shape().Hexes(), "the whole map"
	}
	f.Fog = f.Fog.Brushed(hexes, reveal)
	if reveal {
		t.Log("", "The fog is lifted: %s.", extent)
	} else {
		t.Log("", "Covered with fog: %s.", extent)
	}
}

// trimFog forgets what lies past the edge of a map that has shrunk.
func trimFog(f *rules.Fight) {
	if f.Fog == nil {
		return
	}
	fog := *f.Fog
	fog.Known = fog.Known.Within(f.Map.Shape())
	fog.Recalled = slices.DeleteFunc(slices.Clone(fog.Recalled), func(c hex.Cell) bool { return !f.Map.Holds(c.At) })
	f.Fog = &fog
}

// coverAfresh turns the fog on with nothing revealed. The characters see as far as they did.
func coverAfresh(f *rules.Fight) {
	var fog hex.Fog
	if f.Fog != nil {
		fog.Sight = f.Fog.Sight
	}
	f.Fog = &fog
}
