package referee

import (
	"cmp"
	"encoding/json"
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

type shapeArgs struct {
	Radius int `json:"radius"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

type mapArgs struct {
	shapeArgs
	Paths      *bool `json:"paths"`
	PathsIfNew bool  `json:"paths_if_new"`
}

var layoutSteps = []rules.Action{
	{
		Do: DoMap, Label: "Size the map", Place: rules.PlaceOwn, Run: sizeMap,
		Args: rules.Takes[mapArgs](),
		Fields: rules.Fields{
			{Name: "radius", Label: "Radius", Kind: rules.KindNumber, Trait: rules.TraitMain, Min: 1, Max: hex.MaxRadius},
			{Name: "width", Label: "Width", Kind: rules.KindNumber, Trait: rules.TraitByName, Min: 1, Max: hex.MaxHexes},
			{Name: "height", Label: "Height", Kind: rules.KindNumber, Trait: rules.TraitByName, Min: 1, Max: hex.MaxHexes},
			{Name: "paths", Label: "Moves go round walls, enemies and drops", Kind: rules.KindFlag, Unlisted: true},
			{
				Name: "paths_if_new", Label: "A new map has paths", Kind: rules.KindFlag, Trait: rules.TraitNewPlay,
				Unlisted: true,
			},
		},
	},
	{Do: "remove_map", Label: "Remove the map", Place: rules.PlaceOwn, Check: mapped, Run: removeMap},
	{
		Do: DoLoadMap, Label: "Use a saved map", Place: rules.PlaceOwn, Run: loadMap,
		Args: rules.Takes[loadMapArgs](),
		Fields: rules.Fields{
			{Name: "name", Label: "Name", Required: true},
			{Name: "map", Label: "The map", Kind: rules.KindLongText, Max: maxLayout, Required: true, Unlisted: true},
			{Name: "sight", Label: "Fog, with sight", Kind: rules.KindNumber, Max: hex.MaxSight, Unlisted: true},
		},
	},
}

// maxLayout is the most characters in a saved map.
const maxLayout = 4 << 20

type loadMapArgs struct {
	Name   string `json:"name"`
	Layout string `json:"map"` // as hex.Map writes it
	Sight  *int   `json:"sight"`
}

// LoadMapCommand replaces a fight's map with a saved one. Sight is nil if that had no fog.
func LoadMapCommand(name string, layout *hex.Map, sight *int) rules.Command {
	args := loadMapArgs{name, string(rules.Encode(layout)), sight}
	return rules.Command{Do: DoLoadMap, Args: rules.ValuesOf(args).With(nil)}
}

// loadMap sends every token back to the tray. If either map has fog, the new one starts all covered.
func loadMap(t *rules.Table, c rules.Call) {
	f, args := t.Fight, rules.ArgsOf[loadMapArgs](c)
	layout := new(hex.Map)
	if err := json.Unmarshal([]byte(args.Layout), layout); err != nil {
		t.Reject(rules.Invalid("map", "this is not a saved map"))
	}
	if err := VetMap(layout); err != nil {
		t.Reject(rules.Invalid("map", fmt.Sprintf("this map cannot be used: %v", err)))
	}
	picture := layout.Picture()
	picture.Edition = 1
	if f.Map != nil {
		picture.Edition += f.Map.Picture().Edition
	}
	f.Map, f.Arrows = layout.WithPicture(picture), nil
	if args.Sight != nil {
		f.Fog = &hex.Fog{Sight: *args.Sight}
	} else if f.Fog != nil {
		coverAfresh(f)
	}
	for _, m := range f.Members {
		m.Who().At = nil
	}
	t.Log("", "The map is now “%s”.", args.Name)
}

// shape checks what was given. With nothing given, it returns the zero Shape.
func (args shapeArgs) shape(t *rules.Table) hex.Shape {
	shape := hex.Shape(args)
	switch {
	case !shape.Rectangular():
	case shape.Radius != 0:
		t.Reject(rules.Invalid("radius", "give a radius, or a width and a height, and not both"))
	case shape.Width == 0:
		t.Reject(rules.Invalid("width", "a rectangle needs a width"))
	case shape.Height == 0:
		t.Reject(rules.Invalid("height", "a rectangle needs a height"))
	case shape.Validate() != nil:
		t.Reject(rules.Invalid("width", fmt.Sprintf("%s is %d in all, and a map holds at most %d",
			shape, shape.Width*shape.Height, hex.MaxHexes)))
	}
	return shape
}

func sizeMap(t *rules.Table, c rules.Call) {
	f, args := t.Fight, rules.ArgsOf[mapArgs](c)
	shape := args.shape(t)
	if shape == (hex.Shape{}) && (f.Map == nil || args.Paths == nil) {
		t.Reject(rules.Invalid("radius", "this is needed"))
	}
	isNew := f.Map == nil
	if isNew {
		f.Map = hex.NewMap(1).WithPaths(args.PathsIfNew)
	}
	switched := args.Paths != nil && *args.Paths != f.Map.HasPaths()
	if switched {
		f.Map = f.Map.WithPaths(*args.Paths)
	}
	shape = cmp.Or(shape, f.Map.Shape())
	if isNew || !switched || shape != f.Map.Shape() {
		reshape(t, shape)
	}
	switch {
	case !switched || isNew:
	case f.Map.HasPaths():
		t.Log("", "From here on, a move takes the shortest open path.")
	default:
		t.Log("", "From here on, a move goes in a straight line.")
	}
}

func reshape(t *rules.Table, shape hex.Shape) {
	f := t.Fight
	f.Map, f.Arrows = f.Map.Reshaped(shape), nil
	trimFog(f)
	for _, m := range f.Members {
		if at := m.Who().At; at != nil && !f.Map.Holds(*at) {
			t.Refuse("%s stands %d hexes from the centre, and would be off the map. Move it first.",
				m, at.Distance(hex.Hex{}))
		}
	}
	if shape.Rectangular() {
		t.Log("", "The map is %s.", shape)
	} else {
		t.Log("", "The map has a radius of %s.", rules.Hexes(shape.Radius))
	}
}

func removeMap(t *rules.Table, _ rules.Call) {
	t.Fight.Map, t.Fight.Arrows, t.Fight.Fog = nil, nil, nil
	for _, m := range t.Fight.Members {
		m.Who().At = nil
	}
	t.Log("", "The map is removed.")
}
