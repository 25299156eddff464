package referee

import (
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

const (
	maxHexes = 3*hex.MaxRadius*(hex.MaxRadius+1) + 1
	maxDepth = 10_000 // feet
)

var (
	hexesField = rules.Field{Name: "hexes", Label: "Hexes", Kind: rules.KindHexes, Required: true, Max: maxHexes}
	// Secret terrain is on the GM's map, and the players go on seeing what was there before.
	secretField = rules.Field{Name: "secret", Label: "Hidden from the players", Kind: rules.KindFlag}
)

type mapArgs struct {
	Radius int `json:"radius"`
}

type strokeArgs struct {
	Hexes  []hex.Hex `json:"hexes"`
	Secret bool      `json:"secret"`
}

type paintArgs struct {
	strokeArgs
	Brush   string `json:"terrain"`
	Depth   int    `json:"depth"`
	Barrier int    `json:"barrier"`
	Pole    bool   `json:"pole"`
	Label   string `json:"label"`
}

var terrainSteps = []rules.Action{
	{
		Do: "map", Label: "Size the map", Place: rules.PlaceOwn, Run: sizeMap,
		Args: rules.Takes[mapArgs](),
		Fields: rules.Fields{{
			Name: "radius", Label: "Radius", Kind: rules.KindNumber, Required: true, Min: 1, Max: hex.MaxRadius,
		}},
	},
	{Do: "remove_map", Label: "Remove the map", Place: rules.PlaceOwn, Check: mapped, Run: removeMap},
	{
		Do: DoPaint, Label: "Paint", Place: rules.PlaceOwn, Check: mapped, Run: paint,
		Args: rules.Takes[paintArgs](),
		Fields: rules.Fields{
			hexesField,
			{
				Name: "terrain", Label: "Terrain", Kind: rules.KindChoice, Required: true,
				Options: rules.Opts("floor", hex.Wall, hex.Drop, hex.Water, hex.Stairs, "label"),
			},
			{Name: "depth", Label: "Depth, ft", Kind: rules.KindNumber, Max: maxDepth, Default: rules.Int(10)},
			{Name: "barrier", Label: "Barrier, ft", Kind: rules.KindNumber, Max: 100},
			{Name: "pole", Label: "A pole to hold", Kind: rules.KindFlag},
			{Name: "label", Label: "Label", Max: 30},
			secretField,
		},
	},
	{
		Do: DoVeil, Label: "Hide or reveal terrain", Place: rules.PlaceOwn,
		Check: mapped, Fields: rules.Fields{hexesField, secretField}, Run: veil,
		Args: rules.Takes[strokeArgs](),
	},
}

func mapped(t *rules.Table, _ rules.Call) {
	if t.Fight.Map == nil {
		t.Refuse("This fight has no map.")
	}
}

func sizeMap(t *rules.Table, c rules.Call) {
	f, radius := t.Fight, rules.ArgsOf[mapArgs](c).Radius
	if f.Map == nil {
		f.Map = hex.NewMap(radius)
	}
	f.Map, f.Arrows = f.Map.Resized(radius), nil
	for _, m := range f.Members {
		if at := m.Who().At; at != nil && !f.Map.Holds(*at) {
			t.Refuse("%s stands %d hexes from the centre, and would be off the map. Move it first.",
				m, at.Distance(hex.Hex{}))
		}
	}
	t.Log("", "The map has a radius of %s.", rules.Hexes(radius))
}

func removeMap(t *rules.Table, _ rules.Call) {
	t.Fight.Map, t.Fight.Arrows = nil, nil
	for _, m := range t.Fight.Members {
		m.Who().At = nil
	}
	t.Log("", "The map is removed.")
}

func cellsOf(t *rules.Table, hexes []hex.Hex) []hex.Cell {
	cells := make([]hex.Cell, len(hexes))
	for i, h := range hexes {
		if !t.Fight.Map.Holds(h) {
			t.Refuse("%s is off the map.", h)
		}
		cells[i] = t.Fight.Map.Cell(h)
	}
	return cells
}

// paint lays terrain. A label keeps the terrain under it, and terrain keeps its label; floor clears both.
func paint(t *rules.Table, c rules.Call) {
	f, args := t.Fight, rules.ArgsOf[paintArgs](c)
	cells, brush, label, secret := cellsOf(t, args.Hexes), args.Brush, args.Label, args.Secret
	if brush == "label" && label == "" {
		t.Reject(rules.Invalid("label", "this is needed"))
	}
	secrets := 0 // secret hexes under a stroke that is not secret
	for i, old := range cells {
		cell := hex.Cell{At: old.At, Terrain: hex.Terrain(brush), Label: old.Label}
		switch brush {
		case "floor":
			cell = hex.Cell{At: old.At}
		case "label":
			cell = old
		case string(hex.Drop):
			cell.Depth, cell.Barrier, cell.Pole = args.Depth, args.Barrier, args.Pole
		}
		if label != "" && brush != "floor" {
			cell.Label = label
		}
		// Only erasing or revealing gives a secret away.
		if secret || (old.Secret && brush != "floor") {
			cell = cell.Disguised(old)
		}
		if old.Secret && !secret {
			secrets++
		}
		cells[i] = cell
	}
	f.Map = f.Map.Painted(cells...)
	for _, m := range f.Members {
		if at := m.Who().At; at != nil && !f.Map.Standable(*at) {
			t.Refuse("%s stands at %s, so a wall cannot go there.", m, *at)
		}
	}
	if brush == "floor" {
		t.Log("", "Erased to bare floor: %s.", rules.Hexes(len(cells)))
	} else {
		t.Log("", "Painted with %s: %s.", brush, rules.Hexes(len(cells)))
	}
	if secrets > 0 && brush == "floor" {
		t.Log("", "Secret terrain was erased, and the players see bare floor there: %s.", rules.Hexes(secrets)).
			Tone(rules.ToneWarning)
	} else if secrets > 0 {
		t.Log("", "Still secret until you reveal it: %s.", rules.Hexes(secrets)).Tone(rules.ToneWarning)
	}
}

// veil shows the players bare floor, or the truth. What is already secret keeps its guise when it is hidden again.
func veil(t *rules.Table, c rules.Call) {
	args := rules.ArgsOf[strokeArgs](c)
	cells, secret := cellsOf(t, args.Hexes), args.Secret
	for i := range cells {
		if cells[i].Secret != secret {
			cells[i].Secret, cells[i].Guise = secret, hex.Guise{}
		}
	}
	t.Fight.Map = t.Fight.Map.Painted(cells...)
	if secret {
		t.Log("", "Terrain hidden: %s.", rules.Hexes(len(cells)))
	} else {
		t.Log("", "Terrain revealed: %s.", rules.Hexes(len(cells)))
	}
}
