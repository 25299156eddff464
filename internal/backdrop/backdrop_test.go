package backdrop_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"stagger/internal/backdrop"
	"stagger/internal/picture"
	"stagger/internal/rules/hex"
)

func TestAMaskFollowsTheHexesPixelByPixelAndIsNeverWrongAboutAnArea(t *testing.T) {
	random, uniform := rand.New(rand.NewPCG(7, 8)), 0
	for range 600 {
		fit := hex.Picture{Width: 400, Height: 400, Hex: 2 + 300*random.Float64()*random.Float64()}
		fit.X, fit.Y = 400*random.Float64(), 400*random.Float64()
		share := random.Float64()
		known := slices.DeleteFunc(hex.Shape{Radius: 8}.Hexes().List(), func(hex.Hex) bool { return random.Float64() > share })
		fog := &hex.Fog{Known: hex.SetOf(known...)}
		mask := backdrop.MaskOf(fit, fog)
		area := image.Rect(0, 0, 1+random.IntN(120), 1+random.IntN(60)).Add(image.Pt(random.IntN(280), random.IntN(340)))
		all, alike := mask.Uniform(area)
		if alike {
			uniform++
		}
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				shade, covered := mask.At(x, y), fog.Covers(fit.HexAt(float64(x)+0.5, float64(y)+0.5))
				if (shade == picture.Covered) != covered || (alike && shade != all) {
					t.Fatalf("%+v: pixel %d, %d of %v is %v; covered: %v; all alike: %v", fit, x, y, area, shade, covered, alike)
				}
			}
		}
	}
	if uniform < 100 {
		t.Errorf("only %d areas were found to be of one shade", uniform)
	}
}
