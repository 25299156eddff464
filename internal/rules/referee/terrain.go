package referee

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

const maxDepth = 10_000 // feet

var (
	hexesField = rules.Field{Name: "hexes", Label: "Hexes", Kind: rules.KindHexes, Required: true, Max: hex.MaxHexes}
	// Secret terrain is on the GM's map, and the players go on seeing what was there before.
	secretField = rules.Field{Name: "secret", Label: "Hidden from the players", Kind: rules.KindFlag}
)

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

type doorArgs struct {
	At   hex.Hex `json:"at"`
	Open bool    `json:"open"`
}

var terrainSteps = slices.Concat(layoutSteps, paintSteps, fogSteps, pictureSteps)

var paintSteps = []rules.Action{
	{
		Do: DoDoor, Label: "Open or close a door", Place: rules.PlaceOwn, Check: mapped, Run: swingDoor,
		Args: rules.Takes[doorArgs](),
		Fields: rules.Fields{
			{Name: "at", Label: "The door", Kind: rules.KindHex, Required: true},
			{Name: "open", Label: "Open", Kind: rules.KindFlag, Default: rules.Bool(true)},
		},
	},
	{
		Do: DoPaint, Label: "Paint", Place: rules.PlaceOwn, Check: mapped, Run: paint,
		Args: rules.Takes[paintArgs](),
		Fields: rules.Fields{
			hexesField,
			{
				Name: "terrain", Label: "Terrain", Kind: rules.KindChoice, Required: true,
				Options: rules.Opts("floor", hex.Wall, hex.Drop, hex.Water, hex.Stairs, "label", hex.Door),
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
			t.Refuse("%s stands at %s, so a %s cannot go there.", m, *at, f.Map.Cell(*at).Terrain)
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
			if secret {
				cells[i] = cells[i].Disguised(hex.Cell{})
			}
		}
	}
	t.Fight.Map = t.Fight.Map.Painted(cells...)
	if secret {
		t.Log("", "Terrain hidden: %s.", rules.Hexes(len(cells)))
	} else {
		t.Log("", "Terrain revealed: %s.", rules.Hexes(len(cells)))
	}
}

// swingDoor opens or closes a door. Ruling: a secret door that is opened is a secret no longer.
func swingDoor(t *rules.Table, c rules.Call) {
	f, args := t.Fight, rules.ArgsOf[doorArgs](c)
	door := cellsOf(t, []hex.Hex{args.At})[0]
	state, verb := "closed", "closes"
	if args.Open {
		state, verb = "open", "opens"
	}
	switch {
	case door.Terrain != hex.Door:
		t.Refuse("There is no door there.")
	case door.Open == args.Open:
		t.Refuse("That door is already %s.", state)
	}
	for _, m := range f.Members {
		if at := m.Who().At; at != nil && *at == door.At {
			t.Refuse("%s is in the doorway.", m)
		}
	}
	if f.Fog != nil {
		f.Fog = f.Fog.Recalling(door)
	}
	kind := "door"
	if door.Secret {
		kind = "secret door"
	}
	door.Open = args.Open
	if door.Open {
		door.Secret, door.Guise = false, hex.Guise{}
	}
	f.Map = f.Map.Painted(door)
	entry := t.Log("", "A %s %s.", kind, verb)
	if f.Fog.Watches(door.At) && !door.Secret {
		entry.Public(nil, "A %s %s.", kind, verb)
	}
}
