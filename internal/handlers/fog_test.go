package handlers_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stagger/internal/backdrop"
	"stagger/internal/picture"
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/webtest"
)

// hallPicture lies under 30 hexes from side to side, as any new picture does.
var hallPicture = hex.Picture{Width: 900, Height: 540, Hex: 30, X: 450, Y: 270}

// behindTheWall is the east of the hall, past a wall that runs along q = 2.
func behindTheWall(h hex.Hex) bool { return h[0] > 2 }

// hall is a fogged fight in which Mara stands west of a wall with a door. The seed decides all that is east of it:
// every pixel, the terrain, and who is there.
func hall(t *testing.T, seed uint64) webtest.Fight {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	pixels := image.NewRGBA(image.Rect(0, 0, hallPicture.Width, hallPicture.Height))
	for y := range hallPicture.Height {
		for x := range hallPicture.Width {
			c := color.RGBA{200, uint8(x), uint8(y), 255}
			if behindTheWall(hallPicture.HexAt(float64(x)+0.5, float64(y)+0.5)) {
				c = color.RGBA{uint8(random.IntN(256)), 255, uint8(100 * seed), 255}
			}
			pixels.SetRGBA(x, y, c)
		}
	}
	var file bytes.Buffer
	gm := webtest.Start(t).GM()
	gm.Check(png.Encode(&file, pixels))
	f := gm.NewFight(gm.NewCampaign("Keep", "adnd"), "Hall")
	added := gm.AddPicture(f.Now().CampaignID, picture.ForMap, file.Bytes())
	f.Act("picture", "picture", added.Name, "width", "900", "height", "540", "fog", "true")

	var wall []hex.Hex
	for r := -10; r <= 10; r++ {
		wall = append(wall, hex.Hex{2, r})
	}
	f.Act("paint", "terrain", "wall", "hexes", string(rules.Encode(wall)))
	f.Act("paint", "terrain", "door", "hexes", "[[2,0]]")
	f.Act("paint", "terrain", "label", "label", "hearth", "hexes", "[[-2,0]]")
	lair := fmt.Sprintf("[%d,%d]", 3+seed, seed)
	f.Act("paint", "terrain", []string{"water", "drop"}[seed%2], "label", fmt.Sprint("lair ", seed), "hexes", "["+lair+"]")
	f.Act("add", "name", "Mara", "side", "party", "max_hp", "20", "at", "0,0")
	f.Act("add", "name", "Goblin", "count", fmt.Sprint(seed), "max_hp", "9", "at", "4,0")
	f.Act("add", "name", "Goblin", "max_hp", "9", "at", "0,3")
	f.Act("fog", "sight", "7")
	f.Act("begin")
	return f
}

// tileAddresses lists the tiles that a player's terrain names, as the page's script does.
func tileAddresses(link string, terrain webtest.Page) (addresses []string) {
	note, pyramid := terrain.Find("#picture"), picture.Info{Width: hallPicture.Width, Height: hallPicture.Height}
	keys := strings.Split(note.AttrOr("data-keys", ""), ",")
	for tile := range backdrop.Tiles(pyramid) {
		if key := keys[pyramid.Number(tile)]; key != "" {
			addresses = append(addresses,
				fmt.Sprintf("%s/terrain/%d/%d/%d?tile=%s%s", link, tile.Level, tile.X, tile.Y, note.AttrOr("data-stamp", ""), key))
		}
	}
	return addresses
}

// allThatAPlayerGets is the pages, the terrain and every tile with its headers, by their addresses without the link.
func allThatAPlayerGets(f webtest.Fight, phone *webtest.Client) map[string]string {
	link, got := f.Link(), map[string]string{}
	page := phone.Get(link)
	terrain := groundOf(phone, page)
	got["page"], got["display"], got["terrain"] = page.Body, phone.Get(link+"/table").Body, terrain.Body
	for name, text := range got {
		got[name] = strings.ReplaceAll(strings.ReplaceAll(text, link, ""), f.URL, "")
	}
	for _, address := range tileAddresses(link, terrain) {
		tile := phone.Get(address).Want(http.StatusOK)
		got[strings.TrimPrefix(address, link)] = tile.Header.Get("ETag") + tile.Body
	}
	return got
}

func TestTwoMapsThatDifferOnlyUnderTheFogGiveAPlayerTheSameBytes(t *testing.T) {
	var before, after []map[string]string
	for seed := uint64(1); seed <= 2; seed++ {
		f := hall(t, seed)
		phone := f.Phone("Mara")
		stream := phone.Stream(f.Link() + "/stream")
		got := allThatAPlayerGets(f, phone)
		got["first message"] = strings.ReplaceAll(stream.Next().Body, f.Link(), "")

		// The stream must say nothing of these, so its next message is of Mara's move.
		goblin := f.Now().State.Members[1].Who().Name
		f.Act("move", "target", goblin, "to", fmt.Sprintf("6,-%d", seed))
		f.Act("hit", "target", goblin, "damage", fmt.Sprint(seed))
		f.Act("paint", "terrain", "stairs", "hexes", fmt.Sprintf("[[7,%d]]", seed))
		f.Act("move", "target", "Mara", "to", "-3,0")
		got["next message"] = strings.ReplaceAll(stream.Next().Body, f.Link(), "")
		for name, text := range allThatAPlayerGets(f, phone) {
			got["moved: "+name] = text
		}
		f.Act("move", "target", "Mara", "to", "1,0")
		f.Act("door", "at", "2,0")
		before, after = append(before, got), append(after, allThatAPlayerGets(f, phone))
	}
	if len(before[0]) < 25 || !strings.Contains(before[0]["terrain"], "hearth") {
		t.Fatalf("the player got only %v", slices.Sorted(maps.Keys(before[0])))
	}
	if diff := cmp.Diff(before[0], before[1]); diff != "" {
		t.Errorf("something came from under the fog:\n%.3000s", diff)
	}
	differing := 0
	for address, tile := range after[0] {
		if other, same := after[1][address]; same && strings.HasPrefix(address, "/terrain/") && tile != other {
			differing++
		}
	}
	if differing == 0 {
		t.Error("with the door open the tiles are still alike, so they show nothing")
	}
}

func TestATileShowsWhatIsUncoveredAndChangesOnlyWithItsFog(t *testing.T) {
	f := hall(t, 1)
	phone := f.Phone()
	addresses := func() []string { return tileAddresses(f.Link(), groundOf(phone, phone.Get(f.Link()))) }
	before := addresses()
	whole := phone.Get(before[len(before)-1])
	pixels, err := jpeg.Decode(strings.NewReader(whole.Body))
	f.Check(err)
	red := func(h hex.Hex) uint32 {
		x, y := hallPicture.Centre(h)
		r, _, _, _ := pixels.At(int(x/4), int(y/4)).RGBA()
		return r >> 8
	}
	if red(hex.Hex{-1, 0}) < 180 || red(hex.Hex{6, 0}) > 10 {
		t.Errorf("beside Mara the red is %d, and behind the wall %d", red(hex.Hex{-1, 0}), red(hex.Hex{6, 0}))
	}
	again := phone.Request(before[len(before)-1], nil)
	again.Header.Set("If-None-Match", whole.Header.Get("ETag"))
	phone.Do(again).Want(http.StatusNotModified)

	f.Act("uncover", "hexes", "[[-12,0]]")
	fresh := slices.DeleteFunc(addresses(), func(address string) bool { return slices.Contains(before, address) })
	if len(fresh) < 3 || len(fresh) > 4 {
		t.Errorf("one more hex changed these tiles, at three levels: %v", fresh)
	}
	f.Send("/undo")
	for _, address := range fresh {
		phone.Get(address).Want(http.StatusGone)
	}
	f.Restart()
	if !slices.Equal(addresses(), before) {
		t.Error("Undo and a restart did not bring the fog back as it was")
	}
}

func TestTheHexesAreFittedToAMarkedDistanceAndNudged(t *testing.T) {
	f := hall(t, 1)
	f.Act("place", "target", "Mara", "to", "-14,0")
	f.Act("fit_picture", "x", "10", "y", "20", "span", "300", "hexes", "3").Shows("#log", "Mara was past the new edge")
	state := f.Now().State
	fit := state.Map.Picture()
	if x, y := fit.Centre(fit.HexAt(10, 20)); fit.Hex != 100 || int(x+0.5) != 10 || int(y+0.5) != 20 {
		t.Errorf("the marked point is not a hex's centre: %+v", fit)
	}
	for _, corner := range [][2]float64{{60, 10}, {840, 10}, {60, 530}, {840, 530}} {
		if !state.Map.Holds(fit.HexAt(corner[0], corner[1])) {
			t.Errorf("%s does not reach %v", state.Map.Shape(), corner)
		}
	}
	if state.Fog.Known != nil {
		t.Error("hexes stayed uncovered over other parts of the picture")
	}
	f.Act("nudge", "right", "0.1")
	if moved := f.Now().State.Map.Picture(); moved.X != fit.X-10 {
		t.Errorf("a tenth of a hex took it from %+v to %+v", fit, moved)
	}
	f.Act("fit_picture", "x", "0", "y", "0", "span", "300", "hexes", "300").Shows("#log", "The hexes cover its middle")
	f.Check(f.Now().State.Map.Shape().Validate())
}

func TestOnlyALongNudgeBringsTheFogBack(t *testing.T) {
	f := hall(t, 1)
	f.Act("nudge", "right", "0.5")
	if f.Now().State.Fog.Known == nil {
		t.Fatal("half a hex covered the map")
	}
	f.Act("nudge", "down", "3").Shows("#log", "The fog covers it all again")
}

func TestASavedMapIsUsedAgainUnderFreshFogAndTravelsWithItsCampaign(t *testing.T) {
	f := hall(t, 1)
	f.Send("/maps", "dialog", "save-map", "f.name", "Great hall").Want(http.StatusOK).Shows("#dialog", "Use Great hall")
	f.Send("/maps", "dialog", "save-map", "f.name", "great HALL").Want(http.StatusUnprocessableEntity).
		Shows("#dialog", "has that name")

	other := f.NewFight(f.Now().CampaignID, "The return")
	other.Get(other.Path("/dialogs/map")).Shows("#dialog", "Use Great hall")
	other.Send("/maps/use", "f.name", "Great hall").Want(http.StatusOK).Shows("#log", "The map is now “Great hall”")
	used := other.Now().State
	if used.Map.Version() != f.Now().State.Map.Version() || used.Fog.Sight != 7 || used.Fog.Known != nil {
		t.Errorf("the map came as %s with %+v", rules.Encode(used.Map), used.Fog)
	}
	abroad := f.NewFight(f.ImportCampaign(f.Export(f.Now().CampaignID)), "Abroad")
	abroad.Send("/maps/use", "f.name", "Great hall").Want(http.StatusOK)
	abroad.Get(abroad.CampaignPath("/pictures/" + abroad.Now().State.Map.Picture().Name + "/0/0/0")).Want(http.StatusOK)

	other.Send("/maps/delete", "f.name", "Great hall").Want(http.StatusOK).Shows("#dialog", "none now")
	other.Send("/maps/use", "f.name", "Great hall").Want(http.StatusConflict)
	if other.Now().State.Map == nil {
		t.Error("deleting the saved map took the encounter's")
	}
	wantCount(t, other.Send("/undo"), "#map", 0)
}

func TestTheRulerTheReachAndAnAimAreShownBeforeAnythingIsDone(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	aim := "/aim?f.by=" + f.IDOf("Ysolde") + "&f.power=library:wand+of+fire&f.at=-2,-2"
	for query, want := range map[string]string{
		"/ruler?from=-3,3&to=-3,5":            `"text":"2 hexes · out of sight · 5 round the walls"`,
		"/reach?token=" + f.IDOf("Pip"):       `"area":"M`,
		"/quote?token=1&to=3,0":               "a jump into a drop of 20 ft",
		"/quote?token=2&to=-1,1&via=[[-3,1]]": "4 action points",
		aim:                                   "Catches Ysolde, Pip, Tam Reed, Moor cat and Goblin 2.",
	} {
		if have := f.Get(f.Path(query)).Want(http.StatusOK).Body; !strings.Contains(have, want) {
			t.Errorf("%s gives %.300s, which lacks %s", query, have, want)
		}
	}
	use := []string{"f.by", f.IDOf("Pip"), "f.power", "library:wand of fire", "f.at", "-5,5", "target", f.IDOf("Moor cat")}
	f.Send("/aim", use...).Want(http.StatusOK).Shows("#log", "Pip uses wand of fire on nobody.")
	wantCount(t, f.Send("/aim", append(use, "typed", "true")...).Want(http.StatusOK), ".question", 1)
}

func TestACorrectionKeepsPathsAndPlaysTheFogAgain(t *testing.T) {
	gm := webtest.Start(t).GM()
	f := gm.NewFight(gm.NewCampaign("Keep", "adnd"), "Hall")
	correct := func(action int64, pairs ...string) {
		t.Helper()
		path := fmt.Sprint("/actions/", action)
		wantCount(t, f.Get(f.Path(path)).Want(http.StatusOK), "#dialog [name='f.paths'], #dialog [name='f.via']", 0)
		f.Send(path, pairs...).Want(http.StatusOK)
	}
	f.Act("map", "radius", "6")
	sized := f.Now().HeadID
	f.Act("add", "name", "Mara", "side", "party", "max_hp", "20", "at", "0,0")
	f.Act("add", "name", "Orc", "max_hp", "9", "at", "5,0")
	f.Act("fog", "sight", "2")
	f.Act("begin")
	correct(sized, "f.radius", "8")
	f.Act("move", "target", "Mara", "to", "3,0", "via", "[[0,1]]")
	if state := f.Now().State; !state.Map.HasPaths() || state.Map.Radius() != 8 || f.Member("Orc").Who().Hidden {
		t.Errorf("the map is %s, and the orc is hidden: %v", rules.Encode(state.Map), f.Member("Orc").Who().Hidden)
	}
	correct(f.Now().HeadID, "f.to", "-1,1")
	f.WantState("Mara", "points_spent", "2")
	if f.Now().State.Fog.Known.Has(hex.Hex{5, 0}) || !f.Member("Orc").Who().Hidden {
		t.Error("the players keep what the corrected move never showed them")
	}
}
