package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func decoded(data []byte) image.Image {
	pixels, _, err := image.Decode(bytes.NewReader(data))
	return must(pixels, err)
}

var red, green, blue = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255}

func fill(onto draw.Image, area image.Rectangle, c color.Color) {
	draw.Draw(onto, area, image.NewUniform(c), image.Point{}, draw.Src)
}

func near(a, b color.Color) bool {
	x, y := color.RGBAModel.Convert(a).(color.RGBA), color.RGBAModel.Convert(b).(color.RGBA)
	apart := func(p, q uint8) uint8 { return max(p, q) - min(p, q) }
	return max(apart(x.R, y.R), apart(x.G, y.G), apart(x.B, y.B)) < 40
}

// withExif adds an orientation, and a place that must not be kept.
func withExif(file []byte, order binary.AppendByteOrder, turn uint16) []byte {
	tiff := []byte(map[binary.AppendByteOrder]string{binary.BigEndian: "MM", binary.LittleEndian: "II"}[order])
	tiff = order.AppendUint32(order.AppendUint16(tiff, 42), 8)
	for _, word := range []uint16{1, 0x112, 3} {
		tiff = order.AppendUint16(tiff, word)
	}
	tiff = order.AppendUint16(order.AppendUint32(tiff, 1), turn)
	body := slices.Concat([]byte("Exif\x00\x00"), tiff, []byte("\x00\x00\x00\x00\x00\x00 taken at home"))
	return slices.Concat(file[:2], binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(body)+2)), body, file[2:])
}

func TestAPhotographComesOutUprightAndWithoutItsMetadata(t *testing.T) {
	photo := image.NewRGBA(image.Rect(0, 0, 600, 300))
	fill(photo, photo.Rect, blue)
	fill(photo, image.Rect(0, 0, 100, 100), red)
	fill(photo, image.Rect(500, 0, 600, 100), green)
	file := must(encodeJPEG(photo, 90))
	// Where the file's top left and top right corners belong, by the Exif standard's table.
	for turn, corners := range map[uint16][2]image.Point{
		1: {{0, 0}, {1, 0}}, 2: {{1, 0}, {0, 0}}, 3: {{1, 1}, {0, 1}}, 4: {{0, 1}, {1, 1}},
		5: {{0, 0}, {0, 1}}, 6: {{1, 0}, {1, 1}}, 7: {{1, 1}, {1, 0}}, 8: {{0, 1}, {0, 0}},
	} {
		order := []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian}[turn%2]
		for _, use := range []Use{ForMap, ForPage} {
			p := must(Prepare(t.Context(), withExif(file, order, turn), use))
			if (p.Height > p.Width) != (turn >= 5) || p.Width*p.Height != 600*300 || p.Validate() != nil {
				t.Errorf("orientation %d gives %+v (%v)", turn, p.Info, p.Validate())
			}
			whole := decoded(p.Tiles[p.Count()-1])
			size := whole.Bounds().Size()
			for i, want := range []color.Color{red, green} {
				if got := whole.At(5+corners[i].X*(size.X-10), 5+corners[i].Y*(size.Y-10)); !near(got, want) {
					t.Errorf("orientation %d, for a %s: corner %v is %v, want %v", turn, use, corners[i], got, want)
				}
			}
			if all := bytes.Join(p.Tiles, nil); bytes.Contains(all, []byte("at home")) || bytes.Contains(all, []byte("Exif")) {
				t.Errorf("orientation %d: the metadata is kept", turn)
			}
		}
	}
}

func TestEveryFormatIsRead(t *testing.T) {
	for _, name := range []string{"lossy.webp", "lossless.webp", "progressive.jpg"} {
		got := decoded(must(Prepare(t.Context(), must(os.ReadFile("testdata/"+name)), ForPage)).Tiles[0])
		if got.Bounds().Size() != image.Pt(48, 32) || !near(got.At(4, 4), red) || !near(got.At(44, 28), blue) {
			t.Errorf("%s is %v, from %v to %v", name, got.Bounds(), got.At(4, 4), got.At(44, 28))
		}
	}
}

func TestAPortraitIsASquareFromNearTheTopAndAPageFitsAScreen(t *testing.T) {
	tall := image.NewRGBA(image.Rect(0, 0, 800, 2400))
	fill(tall, image.Rect(0, 0, 800, 600), red) // the rest is transparent
	file := must(encodePNG(tall))
	portrait := decoded(must(Prepare(t.Context(), file, ForPortrait)).Tiles[0])
	if portrait.Bounds().Size() != image.Pt(192, 192) || !near(portrait.At(0, 0), red) || !near(portrait.At(191, 191), color.White) {
		t.Errorf("the portrait is %v, from %v to %v", portrait.Bounds(), portrait.At(0, 0), portrait.At(191, 191))
	}
	if page := must(Prepare(t.Context(), file, ForPage)); page.Width != 533 || page.Height != 1600 {
		t.Errorf("the page's picture is %+v", page.Info)
	}
}

// claiming is the start of a PNG that says it has this size.
func claiming(width, height uint32, depth byte) []byte {
	chunk := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), width), height)
	chunk = append(chunk, depth, 6, 0, 0, 0)
	return binary.BigEndian.AppendUint32(append([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), chunk...), crc32.ChecksumIEEE(chunk))
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	good := must(encodeJPEG(noise(1, 200, 200), 90))
	progressive := must(os.ReadFile("testdata/progressive.jpg"))
	frame := bytes.Index(progressive, []byte{0xff, progressiveFrame})
	copy(progressive[frame+5:], []byte{0x17, 0x70, 0x1f, 0x40}) // 6,000 × 8,000
	for want, files := range map[string][][]byte{
		"is empty":            {nil},
		"SVG":                 {[]byte(`<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>`)},
		"not a picture":       {[]byte("name,hp\nOrc,5")},
		"a GIF file":          {[]byte("GIF89a\x01\x00\x01\x00")},
		"HEIC":                {[]byte("\x00\x00\x00\x18ftypheic")},
		"cut short":           {good[:len(good)/2], good[:20], must(encodePNG(noise(1, 50, 50)))[:900], claiming(8000, 6000, 8)},
		"larger than 50 MB":   {make([]byte, MaxBytes+1)},
		"9000 × 6000 pixels.": {claiming(9000, 6000, 8)},
		"16384 on a side":     {claiming(20_000, 10, 8)},
		"too much memory":     {claiming(8400, 6000, 16), progressive},
	} {
		for i, file := range files {
			if _, err := Prepare(t.Context(), file, ForMap); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("file %d: %v, want %q", i, err, want)
			}
		}
	}
}

func noise(seed uint64, width, height int) *image.RGBA {
	random, pixels := rand.New(rand.NewPCG(seed, 0)), image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range pixels.Pix {
		pixels.Pix[i] = uint8(128 + random.IntN(128))
		if i%4 == 3 {
			pixels.Pix[i] = 255
		}
	}
	return pixels
}

// A slope is fog that covers what lies past a slanting line, and dims a strip along the top.
type slope int

func (s slope) At(x, y int) Shade {
	switch {
	case 3*x+y > int(s):
		return Covered
	case y < 40:
		return Dimmed
	}
	return Clear
}

func (s slope) Uniform(area image.Rectangle) (Shade, bool) {
	first := s.At(area.Min.X, area.Min.Y)
	return first, first == s.At(area.Max.X-1, area.Max.Y-1)
}

func through(p *Picture, fog Fog, t Tile) []byte {
	return must(p.Through(fog, t, func(number int) ([]byte, error) { return p.Tiles[number], nil }))
}

func TestPicturesThatDifferOnlyUnderTheFogGiveTheSameTiles(t *testing.T) {
	const width, height = 809, 301
	for name, kind := range map[string]struct {
		turn   uint16
		asJPEG bool
	}{"PNG": {}, "JPEG": {1, true}, "JPEG upside down": {3, true}} {
		for _, fog := range []slope{777, 1900} {
			var pictures [2]*Picture
			for i := range pictures {
				pixels, secret := noise(7, width, height), noise(uint64(i), width, height)
				upright := upload{pixels: pixels, turn: exifOrientations[kind.turn]}
				for n := range width * height {
					if at := upright.inFile(image.Pt(n%width, n/width)); fog.At(n%width, n/width) == Covered {
						pixels.SetRGBA(at.X, at.Y, secret.RGBAAt(at.X, at.Y))
					}
				}
				file := must(encodePNG(pixels))
				if kind.asJPEG {
					file = withExif(must(encodeJPEG(pixels, 60)), binary.BigEndian, kind.turn)
				}
				pictures[i] = must(Prepare(t.Context(), file, ForMap))
			}
			p := pictures[0]
			for level := range p.TopLevel() + 1 {
				for n := range p.Grid(level).X * p.Grid(level).Y {
					tile := Tile{level, n % p.Grid(level).X, n / p.Grid(level).X}
					if !bytes.Equal(through(p, fog, tile), through(pictures[1], fog, tile)) {
						t.Errorf("%s under fog %d: tile %v tells what is covered", name, fog, tile)
					}
				}
			}
			whole := decoded(through(p, fog, Tile{Level: 2}))
			for at, want := range map[image.Point]color.Gray{{10, 40}: {191}, {10, 3}: {95}, {195, 60}: {0}} {
				if p.Name == pictures[1].Name || !near(whole.At(at.X, at.Y), want) {
					t.Errorf("%s under fog %d: %v is %v, want %v", name, fog, at, whole.At(at.X, at.Y), want)
				}
			}
		}
	}
}

func FuzzJPEGHeader(f *testing.F) {
	f.Add(withExif(must(encodeJPEG(noise(1, 8, 8), 50)), binary.LittleEndian, 6))
	f.Add([]byte("\xff\xd8\xff\xe1\x00\x10Exif\x00\x00II*\x00\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if header := readJPEGHeader(data); header.samples < 0 {
			t.Errorf("%+v", header)
		}
	})
}
