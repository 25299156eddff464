package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"image"
	"image/draw"
	"image/jpeg"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"stagger/internal/backdrop"
	"stagger/internal/demomap"
	"stagger/internal/picture"
	"stagger/internal/rules/hex"
)

const (
	tokenCount  = 60
	moveSamples = 100
	roomSide    = 9 // hexes from one wall to the next
)

var (
	mapSize     = image.Pt(4000, 3000)
	largestSize = image.Pt(8320, 6240) // just within the limit on pixels
)

// measureMap plays on a large picture under fog, with five characters' sight.
func measureMap(r report, binary, folder string) {
	server := startStagger(binary, filepath.Join(folder, "map"))
	defer server.stop()
	plain, crowd, f := server.newTab().newFight(20), server.newTab().newFight(tokenCount), server.newFight(tokenCount)
	painting := demomap.Paint(dungeon(), nil)
	f.layDungeon(jpegOf(painting, mapSize))
	phone := &mapPhone{process: &process{base: f.base + f.link(), client: newBrowser()}, has: map[string]int{}}

	// A phone follows every move, and the party ends having seen much of the map.
	const laps = moveSamples / partySize
	moves, resent := 0, 0
	phone.catchUp()
	t := interleave(moveSamples, plain.hit, crowd.hit, func() time.Duration {
		took := f.step("move", "target", strconv.Itoa(1+moves%partySize), "f.to", tour(moves/partySize+1, laps))
		moves++
		resent += phone.catchUp()
		return took
	})
	r.ratio("A move under fog, with 60 tokens", t[2].median(), t[1].median(), "a hit among 60 with no map", 5)
	r.ratio("The same move", t[2].median(), t[0].median(), "a hit among 20", 5)
	r.row("Tiles that a move changes, over all levels",
		fmt.Sprintf("%.1f of %d", float64(resent)/moveSamples, phone.pyramid().Count()), "", "")
	page := firstLoad(f.base, f.link())
	r.amount("A phone's first load with its heaviest view", float64(page+phone.heaviestView())/1000, 0, "KB", 300)
	if playing := server.memory(); playing > 0 {
		r.amount("Memory, in play on the map", playing, 0, "MB", 150)
		f.upload(jpegOf(painting, largestSize))
		r.amount("Memory, at the peak of a 52-megapixel upload", server.peakMemory(), 0, "MB", 500)
	}
}

// dungeon is a grid of rooms with a gap in the middle of each wall, and a pool in each.
func dungeon() *hex.Map {
	shape := hex.Shape{Width: 56, Height: 48}
	var cells []hex.Cell
	for h := range shape.Hexes().All() {
		across, down := (h[0]+10*roomSide+roomSide/2)%roomSide, (h[1]+10*roomSide+roomSide/2)%roomSide
		switch {
		case (across == 0 && down != roomSide/2) || (down == 0 && across != roomSide/2):
			cells = append(cells, hex.Cell{At: h, Terrain: hex.Wall})
		case across > 5 && down > 5:
			cells = append(cells, hex.Cell{At: h, Terrain: hex.Water})
		}
	}
	return hex.NewMap(1).Reshaped(shape).Painted(cells...)
}

// tour is the hex that the party has reached after so many moves each, round the centres of sixteen rooms.
func tour(lap, laps int) string {
	const side = 3 * roomSide
	along := lap * 4 * side / laps % (4 * side)
	corner := []hex.Hex{{-1, -2}, {2, -2}, {2, 1}, {-1, 1}}[along/side] // in rooms
	way := []hex.Hex{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[along/side]
	return fmt.Sprintf("%d,%d", corner[0]*roomSide+way[0]*(along%side), corner[1]*roomSide+way[1]*(along%side))
}

// jpegOf repeats a painting to fill a size.
func jpegOf(painting *image.RGBA, size image.Point) []byte {
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	for y := 0; y < size.Y; y += painting.Rect.Dy() {
		for x := 0; x < size.X; x += painting.Rect.Dx() {
			draw.Draw(canvas, painting.Rect.Add(image.Pt(x, y)), painting, image.Point{}, draw.Src)
		}
	}
	var file bytes.Buffer
	check(jpeg.Encode(&file, canvas, &jpeg.Options{Quality: 92}))
	return file.Bytes()
}

func (f *fight) upload(file []byte) (added picture.Info) {
	check(json.Unmarshal(f.sendFile(f.campaign+"/pictures", file, "use", string(picture.ForMap)), &added))
	return added
}

func (f *fight) layDungeon(file []byte) {
	added := f.upload(file)
	f.step("picture", "f.picture", added.Name, "f.width", strconv.Itoa(added.Width), "f.height", strconv.Itoa(added.Height))
	f.step("fit_picture", "f.x", "2016", "f.y", "1526", "f.span", "720", "f.hexes", "10")
	var walls []hex.Hex
	for _, cell := range dungeon().Cells() {
		if cell.Terrain == hex.Wall {
			walls = append(walls, cell.At)
		}
	}
	f.step("paint", "f.terrain", "wall", "f.hexes", string(must(json.Marshal(walls))))
	f.step("place", append(each("target", 1, partySize), "f.to", tour(0, 1))...)
	for i := range tokenCount - partySize {
		room := i % 16
		at := fmt.Sprintf("%d,%d", (room%4-1)*roomSide-1-i/16%3, (room/4-2)*roomSide+1+i/48)
		f.step("place", "target", strconv.Itoa(partySize+1+i), "f.to", at)
	}
	f.step("fog", "f.sight", "12")
}

// A mapPhone fetches every tile of every level, which is more than any real one does.
type mapPhone struct {
	*process
	has   map[string]int       // the size of each tile that it has fetched, by address
	sizes map[picture.Tile]int // of those that the terrain names now
}

func (p *mapPhone) pyramid() picture.Info {
	return picture.Info{Use: picture.ForMap, Width: mapSize.X, Height: mapSize.Y}
}

// catchUp returns how many tiles it had to fetch.
func (p *mapPhone) catchUp() (fetched int) {
	p.send("", nil)
	p.send("/terrain?version="+find(`data-version="([^"]+)"`, p.reply), nil)
	stamp := find(`data-stamp="([^"]+)"`, p.reply)
	keys := strings.Split(html.UnescapeString(find(`data-keys="([^"]+)"`, p.reply)), ",")
	p.sizes = map[picture.Tile]int{}
	for tile := range backdrop.Tiles(p.pyramid()) {
		key := keys[p.pyramid().Number(tile)]
		address := fmt.Sprintf("/terrain/%d/%d/%d?tile=%s%s", tile.Level, tile.X, tile.Y, stamp, key)
		if key != "" && p.has[address] == 0 {
			p.send(address, nil)
			p.has[address] = len(p.reply)
			fetched++
		}
		p.sizes[tile] = p.has[address]
	}
	return fetched
}

// heaviestView is the most bytes of tiles that a map 360 pixels square can show, wherever it looks and however near.
func (p *mapPhone) heaviestView() (most int) {
	const tilesAcross = 4
	for corner := range p.sizes {
		size := 0
		for i := range tilesAcross * tilesAcross {
			size += p.sizes[picture.Tile{Level: corner.Level, X: corner.X + i%tilesAcross, Y: corner.Y + i/tilesAcross}]
		}
		most = max(most, size)
	}
	return most
}

// peakMemory is the most that the process has had resident, in MB.
func (p *process) peakMemory() float64 {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid)))
	return float64(must(strconv.Atoi(find(`VmHWM:\s+(\d+) kB`, string(status))))) * 1024 / 1e6
}
