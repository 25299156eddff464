package referee

import (
	"math"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// hexesAlongAPicture is how many a picture's longer side is taken to be, until the GM marks a distance.
const hexesAlongAPicture = 30

type pictureArgs struct {
	Name   string `json:"picture"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Fog    bool   `json:"fog"`
}

type fitArgs struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Span  float64 `json:"span"`
	Hexes float64 `json:"hexes"`
}

type nudgeArgs struct {
	Right float64 `json:"right"`
	Down  float64 `json:"down"`
	Grow  float64 `json:"grow"`
}

func pixelField(name, label string, kind rules.Kind, least int) rules.Field {
	return rules.Field{Name: name, Label: label, Kind: kind, Min: least, Max: hex.MaxPixel, Required: true, Unlisted: true}
}

var pictureSteps = []rules.Action{
	{
		Do: DoPicture, Label: "Lay a picture", Place: rules.PlaceOwn, Run: layPicture,
		Args: rules.Takes[pictureArgs](),
		Fields: rules.Fields{
			{Name: "picture", Label: "Picture", Kind: rules.KindPicture, Required: true, Unlisted: true},
			pixelField("width", "Its width", rules.KindNumber, 1),
			pixelField("height", "Its height", rules.KindNumber, 1),
			{Name: "fog", Label: "Cover it with fog", Kind: rules.KindFlag},
		},
	},
	{
		Do: DoFitPicture, Label: "Fit the hexes", Place: rules.PlaceOwn, Check: pictured, Run: fitPicture,
		Args: rules.Takes[fitArgs](),
		Fields: rules.Fields{
			pixelField("x", "A hex's centre, across", rules.KindDecimal, -hex.MaxPixel),
			pixelField("y", "A hex's centre, down", rules.KindDecimal, -hex.MaxPixel),
			pixelField("span", "The distance marked", rules.KindDecimal, 1),
			{Name: "hexes", Label: "Hexes", Kind: rules.KindDecimal, Required: true, Min: 1, Max: hex.MaxHexes},
		},
	},
	{
		Do: DoNudge, Label: "Nudge the picture", Place: rules.PlaceOwn, Check: pictured, Run: nudgePicture,
		Args: rules.Takes[nudgeArgs](),
		Fields: rules.Fields{
			{Name: "right", Label: "Right, in hexes", Kind: rules.KindDecimal, Min: -hex.MaxHexes, Max: hex.MaxHexes},
			{Name: "down", Label: "Down, in hexes", Kind: rules.KindDecimal, Min: -hex.MaxHexes, Max: hex.MaxHexes},
			{Name: "grow", Label: "Larger, in per cent", Kind: rules.KindDecimal, Min: -90, Max: 1000},
		},
	},
	{Do: "remove_picture", Label: "Remove the picture", Place: rules.PlaceOwn, Check: pictured, Run: removePicture},
}

func pictured(t *rules.Table, c rules.Call) {
	mapped(t, c)
	if !t.Fight.Map.Picture().Laid() {
		t.Refuse("This map has no picture.")
	}
}

func setPicture(t *rules.Table, p hex.Picture) {
	if err := p.Validate(); err != nil {
		t.Refuse("%s.", rules.Capital(err.Error()))
	}
	t.Fight.Map = t.Fight.Map.WithPicture(p)
}

// layPicture keeps the fit of a picture of the same size. A map that is in use keeps its hexes, and an empty one
// takes the picture's shape.
func layPicture(t *rules.Table, c rules.Call) {
	f, args := t.Fight, rules.ArgsOf[pictureArgs](c)
	if f.Map == nil {
		f.Map = hex.NewMap(1).WithPaths(true)
	}
	old, width, height := f.Map.Picture(), float64(args.Width), float64(args.Height)
	p := hex.Picture{
		Name: args.Name, Width: args.Width, Height: args.Height, X: width / 2, Y: height / 2, Edition: old.Edition + 1,
	}
	t.Log("", "A picture of %d × %d pixels is laid under the map.", p.Width, p.Height)
	switch {
	case old.Width == p.Width && old.Height == p.Height:
		p.Hex, p.X, p.Y = old.Hex, old.X, old.Y
		setPicture(t, p)
	case inUse(f):
		across, down := f.Map.Shape().Extent()
		p.Hex = min(width/float64(across), height/float64(down)/hex.RowRatio)
		setPicture(t, p)
	default:
		p.Hex = max(width, height) / hexesAlongAPicture
		spreadOver(t, p)
	}
	if args.Fog {
		coverAfresh(f)
		t.Log("", "It is covered with fog.")
	}
}

func inUse(f *rules.Fight) bool {
	for _, m := range f.Members {
		if m.Who().At != nil {
			return true
		}
	}
	return len(f.Map.Cells()) > 0
}

func fitPicture(t *rules.Table, c rules.Call) {
	args, p := rules.ArgsOf[fitArgs](c), t.Fight.Map.Picture()
	p.Hex, p.X, p.Y = args.Span/args.Hexes, args.X, args.Y
	setPicture(t, p)
	t.Log("", "The hexes are fitted to the picture, at %.1f pixels each.", p.Hex)
	spreadOver(t, p)
	coverMovedPicture(t)
}

func coverMovedPicture(t *rules.Table) {
	if t.Fight.Fog != nil && t.Fight.Fog.Known != nil {
		coverAfresh(t.Fight)
		t.Log("", "The fog covers it all again, since each hex now lies over another part of the picture.")
	}
}

// spreadOver makes the map a rectangle over the picture, with [0, 0] at the hex nearest to its middle.
func spreadOver(t *rules.Table, p hex.Picture) {
	f, width, height := t.Fight, float64(p.Width), float64(p.Height)
	p.X, p.Y = p.Centre(p.HexAt(width/2, height/2))
	setPicture(t, p)
	across := 2*math.Round(max(p.X, width-p.X)/p.Hex) + 1
	down := 2*math.Round(max(p.Y, height-p.Y)/p.Hex/hex.RowRatio) + 1
	shape := hex.Shape{Width: int(across), Height: int(down)}
	if shape.Validate() != nil {
		t.Log("", "The whole picture would take %s, and a map holds %d in all. The hexes cover its middle.",
			shape, hex.MaxHexes).Tone(rules.ToneWarning)
		shape.Height = min(max(int(down*math.Sqrt(hex.MaxHexes/(across*down))), 1), hex.MaxHexes)
		shape.Width = hex.MaxHexes / shape.Height
	}
	for _, m := range f.Members {
		if at := m.Who().At; at != nil && !shape.Holds(*at) {
			m.Who().At = nil
			t.Log("", "%s was past the new edge, and is taken off the map.", m).Tone(rules.ToneWarning)
		}
	}
	reshape(t, shape)
}

func nudgePicture(t *rules.Table, c rules.Call) {
	args, p := rules.ArgsOf[nudgeArgs](c), t.Fight.Map.Picture()
	if args == (nudgeArgs{}) {
		t.Reject(rules.Invalid("right", "say how far"))
	}
	p.X, p.Y = p.X-args.Right*p.Hex, p.Y-args.Down*p.Hex
	p.Hex /= 1 + args.Grow/100
	setPicture(t, p)
	t.Log("", "The picture is nudged.")
	if math.Hypot(args.Right, args.Down) >= 1 {
		coverMovedPicture(t)
	}
}

func removePicture(t *rules.Table, _ rules.Call) {
	t.Fight.Map = t.Fight.Map.WithPicture(hex.Picture{Edition: t.Fight.Map.Picture().Edition})
	t.Log("", "The picture is removed.")
}
