package demo

import (
	"bytes"
	"context"
	"image/png"
	"slices"
	"sync"

	"stagger/internal/app/pictures"
	"stagger/internal/demomap"
	"stagger/internal/picture"
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/referee"
	"stagger/internal/scenario"
)

// withPicture gives a demo whose map has fog a picture, which is laid before the combatants come.
func withPicture(ctx context.Context, steps []scenario.Step, start *rules.Fight) ([]scenario.Step, *picture.Picture, error) {
	if start.Fog == nil {
		return steps, nil, nil
	}
	drawn, err := demoPicture(ctx, start)
	if err != nil {
		return nil, nil, err
	}
	lay := rules.Command{Do: referee.DoPicture, Args: rules.Values{
		"picture": rules.Text(drawn.Name), "width": rules.Int(drawn.Width), "height": rules.Int(drawn.Height),
	}}
	first := slices.IndexFunc(steps, func(s scenario.Step) bool { return s.Command.Do == referee.DoAdd })
	return slices.Insert(steps, max(first, 0), scenario.Step{Command: lay}), drawn, nil
}

// demoPictures holds each *picture.Picture that has been painted, by its map's version.
var demoPictures sync.Map

func demoPicture(ctx context.Context, f *rules.Fight) (*picture.Picture, error) {
	if drawn, found := demoPictures.Load(f.Map.Version()); found {
		return drawn.(*picture.Picture), nil
	}
	// Indoors is wherever nobody can walk to from the centre.
	outdoors := hex.Reach(hex.Hex{}, hex.MaxHexes, func(_, to hex.Hex) bool { return f.Map.Standable(to) })
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	if err := encoder.Encode(&file, demomap.Paint(f.Map, f.Map.Shape().Hexes().Without(outdoors))); err != nil {
		return nil, err
	}
	drawn, err := pictures.Prepare(ctx, &file, picture.ForMap)
	if err == nil {
		demoPictures.Store(f.Map.Version(), drawn)
	}
	return drawn, err
}
